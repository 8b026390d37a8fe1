#include "src/targets/pass/track/Stack.h"

#include "src/support/Version.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/ErrorHandling.h"

#if LLVM_VERSION_MAJOR >= 22
#include "mlir/Transforms/WalkPatternRewriteDriver.h"
#endif

#include <sanitizer/asan_interface.h>
#include <unwind.h>

using namespace rollfuzz;
using namespace rollfuzz::passes;

using Visit = llvm::function_ref<void(_Unwind_Context *)>;

static void forEachFrame(Visit visit) {
  constexpr int kMostFrames = 96;
  std::pair<Visit, int> walk{visit, 0};
  _Unwind_Backtrace(
      [](_Unwind_Context *frame, void *state) {
        auto &[visit, depth] = *static_cast<decltype(walk) *>(state);
        visit(frame);
        return ++depth < kMostFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      &walk);
}

static bool reportsCrash(uintptr_t function) {
  void (*reportFatalError)(const llvm::Twine &, bool) =
      llvm::report_fatal_error;
  return function == reinterpret_cast<uintptr_t>(&__asan_on_error) ||
         function == reinterpret_cast<uintptr_t>(reportFatalError);
}

Stack passes::captureStack() {
  Stack stack;
  forEachFrame([&](_Unwind_Context *frame) {
    int wasSignalled = 0;
    uint64_t address = _Unwind_GetIPInfo(frame, &wasSignalled);
    if (wasSignalled || reportsCrash(_Unwind_GetRegionStart(frame)))
      stack.clear();
    // ASan's symbolizer takes a return address, and steps back from it.
    if (address)
      stack.push_back(address + wasSignalled);
  });
  return stack;
}

template <typename Function>
static bool isIn(_Unwind_Context *frame, Function *function) {
  return _Unwind_GetRegionStart(frame) == reinterpret_cast<uintptr_t>(function);
}

bool passes::isVerifierRunning() {
  bool found = false;
  forEachFrame(
      [&](_Unwind_Context *frame) { found |= isIn(frame, &mlir::verify); });
  return found;
}

PlainDriver passes::findPlainDriver() {
  using namespace mlir;
  using OnRegion = LogicalResult(Region &, const FrozenRewritePatternSet &,
                                 GreedyRewriteConfig, bool *);
  PlainDriver found = PlainDriver::Other;
  forEachFrame([&](_Unwind_Context *frame) {
    if (found != PlainDriver::Other)
      return;
#if LLVM_VERSION_MAJOR >= 22
    if (isIn(frame, &walkAndApplyPatterns))
      found = PlainDriver::Walk;
    if (isIn<OnRegion>(frame, &applyPatternsGreedily) ||
        isIn(frame, &applyOpPatternsGreedily))
#else
    if (isIn<OnRegion>(frame, &applyPatternsAndFoldGreedily) ||
        isIn(frame, &applyOpPatternsAndFold))
#endif
      found = PlainDriver::Greedy;
  });
  return found;
}
