// A part of the reference oracle: a pattern with no converter is handed the
// replacements of its operands, and never casts.
//
// With rollback off it sees nothing, since the operands are replaced already.

#include "src/targets/conversion/actions/Bindings.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Symptoms.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct AdaptorOracle : OnRun<OperandHanded> {
  /// Whether `real` is `value`, or something that has replaced it.
  bool isInChain(Id value, Value real) const {
    const PlainValue &info = run.model.values[value];
    // What stands for a dropped argument is a cast that only the driver knows.
    if (info.op != kNone && run.model.ops[info.op].kind == OpKind::Anchor)
      return run.bound.idOf(real.getImpl()) == kNone && real.getDefiningOp() &&
             real.getDefiningOp()->getNumOperands() == 0;
    return run.bound.value(value) == real ||
           llvm::any_of(run.model.list(info.targets),
                        [&](Id to) { return isInChain(to, real); });
  }

  /// Whether one of the driver's casts, other than the operand itself, defines
  /// all the values. That is not due even where a pattern made it the
  /// replacement.
  bool isMaterialized(const OperandHanded &operand) const {
    ValueRange values = operand.handed;
    Operation *op =
        values.empty() || !values[0] ? nullptr : values[0].getDefiningOp();
    return op && op->getNumOperands() > 0 && run.bound.idOf(op) == kNone &&
           llvm::all_of(values, [&](Value each) {
             return each != run.bound.value(operand.value) &&
                    llvm::is_contained(op->getResults(), each);
           });
  }

  void on(const OperandHanded &operand) override {
    if (run.attempts.back().converter)
      return;
    bool isCast = isMaterialized(operand);
    auto isDue = [&](Value each) {
      return !isCast && isInChain(operand.value, each);
    };
    auto undue = llvm::find_if_not(operand.handed, isDue);
    if (undue == operand.handed.end())
      return;
    auto explain = [&](Finding &finding) {
      finding.summary = "a pattern with no converter is handed " +
                        run.trace.nameOf((*undue).getImpl()) + " for " +
                        valueName(run.model, operand.value);
    };
    if (!run.log.isExplained(
            symptoms::UndueValues{operand.handed, isDue, /*areInputs=*/false},
            explain))
      run.log.report({Oracle::Reference, "adaptor"}, Severity::Latent, explain);
  }
};
} // namespace

static InEachRun<AdaptorOracle> adaptorOracle([](const RunState &run) {
  return kIsModernMlir && run.settings.allowRollback &&
         run.log.options.checks == Checks::All;
});
