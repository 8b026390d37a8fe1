// The driver has one slot for the running pattern's converter, which `legalize`
// does not set aside. A folder or a plain pattern inside the call takes the
// caller's converter for its own, and a PDL pattern empties the slot.

#include "src/bugs/CaseGuard.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static const Signature kLegalizeSharesConverter{
    Oracle::Materialization, "converter", "shared-by-legalize"};

/// That of the innermost running pattern that is not plain.
static const ConverterRecipe *findConverterInSlot(ArrayRef<Try> attempts) {
  for (const Try &attempt : llvm::reverse(attempts))
    if (attempt.isRunning && !attempt.recipe->isPlain())
      return attempt.converter;
  return nullptr;
}

namespace {
struct LegalizeSharesConverter
    : OnRun<AttemptBegins, ValuesReplaced, Seen<symptoms::WrongConverter>> {
  void on(const AttemptBegins &) override {
    if (run.attempts.back().recipe->pdl != Pdl::None &&
        findConverterInSlot(ArrayRef(run.attempts).drop_back()))
      foresee(
          kLegalizeSharesConverter, Severity::Latent,
          "a PDL pattern inside `legalize` takes its caller's converter away");
  }

  void on(const ValuesReplaced &replaced) override {
    const ConverterRecipe *callers = findConverterInSlot(run.attempts);
    if (callers != replaced.converter && !replaced.isNamed)
      for (Id value : replaced.values)
        inherited.add({value, callers});
  }

  void on(const Seen<symptoms::WrongConverter> &wrong) override {
    for (Id value : wrong.values)
      if (llvm::is_contained(inherited.all(), std::pair(value, wrong.used)))
        wrong.note(kLegalizeSharesConverter);
  }

  /// The values that were replaced under a caller's converter.
  Surviving<std::pair<Id, const ConverterRecipe *>> inherited;
};
} // namespace

static InEachRun<LegalizeSharesConverter> legalizeSharesConverter;
