// known on 22: result/changed/TypeCastingOpPattern/arith.sitofp/on-widened-integers
// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: i8, %b: i8) -> f32 {
  %s = arith.addi %a, %b : i8
  %r = arith.sitofp %s : i8 to f32
  return %r : f32
}
