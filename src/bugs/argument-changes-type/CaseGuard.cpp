// On 19, a block argument that is replaced by a value of another type gets no
// cast.

#include "src/bugs/CaseGuard.h"
#include "src/targets/conversion/case/Printer.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever argumentChangesType(+[](const OutputIsWrong &wrong) {
  if (kIsModernMlir || !isJudged(currentRun()))
    return;
  const PlainIR &ir = currentRun().model;
  for (auto [id, value] : llvm::enumerate(ir.values)) {
    if (value.block == kNone || value.fate != Fate::UsesReplaced)
      continue;
    const PlainValue &target = ir.values[ir.list(value.targets).front()];
    Ids leaves;
    appendLeaves(ir, id, leaves);
    if ((target.block == kNone || !ir.blocks[target.block].converted) &&
        (ir.values[leaves.front()].type != value.type ||
         (target.fate == Fate::View && target.type != value.type)))
      return foresee({Oracle::Reference, "output", "argument-changes-type"},
                     Severity::WrongIR,
                     valueName(ir, id) +
                         " is replaced with a value of another type, and "
                         "no cast is built");
  }
});
