// RUN: rollfuzz opt --execute -- --convert-arith-to-emitc %s
func.func @f(%a: i16, %b: i16) -> i16 {
  %r = arith.muli %a, %b : i16
  return %r : i16
}
