#include "src/targets/pass/track/PassHooks.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

namespace {
/// A pass shows its state only to a subclass.
struct OpenPass : Pass {
  static bool hasSignalledFailure(Pass *pass) {
    return (pass->*&OpenPass::getPassState)().irAndPassFailed.getInt();
  }
};

class PassHooks : public PassInstrumentation {
public:
  PassHooks(MLIRContext *context, PassTracker &tracker)
      : tracker(tracker), listener(context, [&tracker](Diagnostic &said) {
          tracker.hear(said);
          return failure();
        }) {}

  void runBeforePass(Pass *pass, Operation *op) override {
    StringRef argument = pass->getArgument();
    tracker.passBegins(argument.empty() ? pass->getName() : argument, op);
  }
  void runAfterPass(Pass *, Operation *) override {
    tracker.passEnds(PassTracker::PassEnding::Succeeded);
  }
  void runAfterPassFailed(Pass *pass, Operation *) override {
    tracker.passEnds(OpenPass::hasSignalledFailure(pass)
                         ? PassTracker::PassEnding::Failed
                         : PassTracker::PassEnding::FailedToVerify);
  }

private:
  PassTracker &tracker;
  ScopedDiagnosticHandler listener;
};
} // namespace

void passes::addPassHooks(PassManager &manager, PassTracker &tracker) {
  manager.addInstrumentation(
      std::make_unique<PassHooks>(manager.getContext(), tracker));
}
