// known on 22: result/changed/TypeCastingOpPattern/arith.index_castui/on-widened-integers
// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: i8, %b: i8) -> index {
  %s = arith.addi %a, %b : i8
  %r = arith.index_castui %s : i8 to index
  return %r : index
}
