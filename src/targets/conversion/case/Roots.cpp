#include "src/targets/conversion/case/Roots.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

Roots::Roots(const Case &input) {
  constexpr int kMaskBits = 16;
  const PlainIR &ir = input.payload;
  Id top = ir.blocks[PlainIR::kOuterBlock].firstOp;
  int position = 0;
  if (input.options.roots)
    ir.walkNested(top, [&](Id op) {
      if ((input.options.roots >> position++ % kMaskBits & 1) &&
          (ops.empty() || !ir.contains(ops.back(), op)))
        ops.push_back(op);
    });
  if (ops.empty()) {
    ops = {top};
    return;
  }
  scope = ir.parentOf(ops.front());
  while (!isIsolated(ir.ops[scope].kind) || !ir.contains(scope, ops.back()))
    scope = ir.parentOf(scope);
}
