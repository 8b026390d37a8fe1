// RUN: rollfuzz opt --execute -- --convert-arith-to-emitc %s
func.func @f(%a: i1) -> f32 {
  %r = arith.sitofp %a : i1 to f32
  return %r : f32
}
