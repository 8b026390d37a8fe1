// known on 22: result/changed/TypeCastingOpPattern/arith.uitofp/on-widened-integers
// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: i8) -> f32 {
  %r = arith.uitofp %a : i8 to f32
  return %r : f32
}
