// RUN: rollfuzz opt --execute -- --convert-arith-to-emitc %s
func.func @f(%a: index, %b: index) -> index {
  %r = arith.divsi %a, %b : index
  return %r : index
}
