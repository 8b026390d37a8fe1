// To cast several values back to one, the commit asks which of them comes last.
// That goes wrong unless they are defined together, or in linked blocks.

#include "src/bugs/CaseGuard.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static bool castsInErasedBlock(const Addresses &replacements) {
  auto values = llvm::map_range(replacements, Value::getFromOpaquePointer);
  auto definerOf = [](Value value) {
    return std::pair(value.getDefiningOp(), value.getParentBlock());
  };
  return !llvm::all_equal(llvm::map_range(values, definerOf)) &&
         llvm::any_of(values, [](Value value) {
           return value.getParentBlock() && !value.getParentRegion();
         });
}

static Whenever castInErasedBlock(+[](const CommitBegins &begins) {
  const Step &step = begins.commit.step;
  if (llvm::any_of(begins.commit.replacements, castsInErasedBlock))
    foresee(
        {Oracle::Sanity, "crash", "cast-in-erased-block"}, Severity::Crash,
        "the commit asks for dominance in an unlinked block, to replace {0}",
        {step.subject}, Until::StepEnds);
});
