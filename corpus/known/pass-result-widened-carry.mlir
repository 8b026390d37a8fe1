// known on 22: result/changed/AddUIExtendedOpPattern/arith.addui_extended/on-widened-integers
// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: i8, %b: i8) -> i1 {
  %s = arith.addi %a, %b : i8
  %l, %r = arith.addui_extended %s, %b : i8, i1
  return %r : i1
}
