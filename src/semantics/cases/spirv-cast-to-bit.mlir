// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: index) -> i1 {
  %r = arith.index_cast %a : index to i1
  return %r : i1
}
