// The patterns that convert a function's signature leave each argument's
// attributes at its old position, where another argument may now be.

#include "src/bugs/CaseGuard.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever argumentAttributesShift(+[](const CallBegins &begins) {
  if (begins.call.kind != CallKind::ConvertFunction)
    return;
  const RunState &run = currentRun();
  Operation *function = run.bound.op(begins.call.op);
  // The model has converted the function already, and the driver has not.
  uint16_t before = run.bound.dialect.traitsOf(function).head.marks;
  const FunctionHead &head = run.model.ops[begins.call.op].traits.head;
  if (head.marks != (before & ((1 << head.inputs.unpacked().size()) - 1)))
    foresee({Oracle::Reference, "output", "argument-attributes-shift"},
            Severity::WrongIR,
            "converting the signature of {0} leaves attributes on the wrong "
            "argument",
            {function});
});
