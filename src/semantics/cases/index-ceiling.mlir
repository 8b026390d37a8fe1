// RUN: rollfuzz opt --execute -- --convert-index-to-llvm %s
func.func @f(%a: index, %b: index) -> index {
  %r = index.ceildivs %a, %b
  return %r : index
}
