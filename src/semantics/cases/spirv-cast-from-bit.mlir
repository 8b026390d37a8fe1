// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: i1) -> index {
  %r = arith.index_cast %a : i1 to index
  return %r : index
}
