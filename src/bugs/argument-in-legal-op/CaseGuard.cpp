// On 19, a converted block argument gets no cast back if its users are inside a
// recursively legal op, which the driver takes for dead.

#include "src/bugs/CaseGuard.h"
#include "src/targets/conversion/case/Printer.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever argumentInLegalOp(+[](const OutputIsWrong &) {
  if (!isJudgedOn19(currentRun()))
    return;
  const PlainIR &ir = currentRun().model;
  for (Id op : ir.liveOps())
    for (Id operand : ir.list(ir.ops[op].operands))
      if (const PlainValue &value = ir.values[operand];
          ir.ops[op].sheltered && value.block != kNone &&
          value.fate == Fate::UsesReplaced &&
          ir.typesOf(ir.list(value.targets)) != Types{value.type})
        return foresee({Oracle::Reference, "output", "argument-in-legal-op"},
                       Severity::WrongIR,
                       valueName(ir, operand) +
                           " gets no cast for a user inside a legal op");
});
