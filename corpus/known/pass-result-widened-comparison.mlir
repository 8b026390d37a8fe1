// known on 22: result/changed/CmpIOpPattern/arith.cmpi/on-widened-integers
// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: i8, %b: i8) -> i1 {
  %s = arith.addi %a, %b : i8
  %r = arith.cmpi slt, %s, %b : i8
  return %r : i1
}
