// On 19, a result is replaced by one of another type, and in the end by one of
// the first type again. Its users are left with a null operand.

#include "src/bugs/CaseGuard.h"
#include "src/targets/conversion/case/Printer.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static bool changesTypeAndBack(const PlainIR &ir, const PlainValue &first) {
  bool hasChanged = false;
  const PlainValue *last = &first;
  for (; last->fate == Fate::OpReplaced;
       last = &ir.values[ir.list(last->targets).front()])
    hasChanged |= last->type != first.type;
  return hasChanged && last->type == first.type;
}

static bool hasNullOperand(mlir::Operation *root) {
  return root
      ->walk([](mlir::Operation *op) {
        return llvm::is_contained(op->getOperands(), mlir::Value())
                   ? mlir::WalkResult::interrupt()
                   : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

static Whenever typeChangesBack(+[](const OutputIsWrong &) {
  if (!isJudgedOn19(currentRun()) || !hasNullOperand(currentRun().outermost))
    return;
  const PlainIR &ir = currentRun().model;
  for (auto [id, value] : llvm::enumerate(ir.values))
    if (changesTypeAndBack(ir, value))
      return foresee({Oracle::Reference, "output", "type-changes-back"},
                     Severity::WrongIR,
                     valueName(ir, id) +
                         " changes its type and changes it back, and is lost");
});
