// known on 22: result/changed/ElementwiseOpPattern/arith.maxsi/on-widened-integers
// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: i8, %b: i8) -> i8 {
  %s = arith.addi %a, %b : i8
  %r = arith.maxsi %s, %b : i8
  return %r : i8
}
