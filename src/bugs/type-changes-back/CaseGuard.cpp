// On 19, a result is replaced by one of another type, and that by one of the
// first type. The first one's users are left with a null operand.

#include "src/bugs/CaseGuard.h"
#include "src/targets/conversion/case/Printer.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever typeChangesBack(+[](const OutputIsWrong &) {
  if (!isJudgedOn19(currentRun()))
    return;
  const PlainIR &ir = currentRun().model;
  for (auto [id, first] : llvm::enumerate(ir.values)) {
    if (first.fate != Fate::OpReplaced)
      continue;
    const PlainValue &second = ir.values[ir.list(first.targets).front()];
    if (second.fate == Fate::OpReplaced && second.type != first.type &&
        ir.typesOf(ir.list(second.targets)) == Types{first.type})
      return foresee({Oracle::Reference, "output", "type-changes-back"},
                     Severity::WrongIR,
                     valueName(ir, id) +
                         " changes its type and changes it back, and is lost");
  }
});
