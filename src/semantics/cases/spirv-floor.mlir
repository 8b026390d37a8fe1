// RUN: rollfuzz opt --execute -- --convert-index-to-spirv %s
func.func @f(%a: index, %b: index) -> index {
  %r = index.floordivs %a, %b
  return %r : index
}
