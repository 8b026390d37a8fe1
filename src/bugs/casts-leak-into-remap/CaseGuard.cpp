// A pattern with no converter is promised replacements and never casts, but a
// cached cast of one value to several is handed to it.

#include "src/bugs/CaseGuard.h"

#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace rollfuzz;

/// Whether the values are just what this bug hands over: several, not all of
/// one op, each either `isDue` or made by the driver's casts of values that
/// are. The look-up would have passed over the results of one cast.
static bool areCastsAmongSeveral(ValueRange values,
                                 llvm::function_ref<bool(Value)> isDue) {
  auto definer = [](Value value) { return value.getDefiningOp(); };
  if (llvm::all_equal(llvm::map_range(values, definer)))
    return false;
  llvm::SmallSetVector<Value, 8> sources;
  sources.insert(values.begin(), values.end());
  for (size_t at = 0; at < sources.size(); ++at) {
    Value value = sources[at];
    if (value && isDue(value))
      continue;
    Operation *cast =
        value && !isInModel(value.getImpl()) ? definer(value) : nullptr;
    if (!cast || cast->getNumOperands() == 0)
      return false;
    sources.insert(cast->operand_begin(), cast->operand_end());
  }
  return true;
}

static Whenever
    castsAmongSeveral(+[](const Seen<symptoms::UndueValues> &undue) {
      if (currentRun().isImmediate() ||
          !areCastsAmongSeveral(undue.values, undue.isDue))
        return;
      if (undue.areInputs)
        undue.note({Oracle::Handover, "cast-inputs", "cast-among-several"});
      else
        undue.report({Oracle::Reference, "adaptor", "cast-among-several"},
                     Severity::Latent);
    });

static Whenever castsLeakIntoRemap(+[](const Seen<symptoms::Refusal> &refusal) {
  if (isInCall({CallKind::Remap}) && !currentRun().attempts.back().converter)
    claimRefusal(refusal, "without-converter");
});
