// known on 22: result/changed/MulIExtendedOpPattern/arith.mului_extended/on-widened-integers
// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: i8, %b: i8) -> i8 {
  %l, %r = arith.mului_extended %a, %b : i8
  return %r : i8
}
