// known on 22: pattern/leaked-block/in-emitc.expression/UnsignedShiftOpConversion
// RUN: rollfuzz opt --force -- '--pass-pipeline=builtin.module(convert-arith-to-emitc)' %s
func.func @f(%a: i32) {
  %0 = arith.shrui %a, %a : i32
  return
}
