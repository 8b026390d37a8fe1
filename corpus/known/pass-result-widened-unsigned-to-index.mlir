// known on 22: result/changed/TypeCastingOpPattern/arith.index_castui/on-widened-integers
// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: i8) -> index {
  %r = arith.index_castui %a : i8 to index
  return %r : index
}
