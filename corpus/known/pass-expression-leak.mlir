// known on 22: pattern/leaked-block/in-emitc.expression/SignedShiftOpConversion
// RUN: rollfuzz opt --force -- '--pass-pipeline=builtin.module(convert-arith-to-emitc)' %s
func.func @f(%a: i8) {
  %r = arith.shrsi %a, %a : i8
  return
}
