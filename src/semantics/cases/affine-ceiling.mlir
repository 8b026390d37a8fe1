// RUN: rollfuzz opt --execute -- --lower-affine %s
func.func @f(%a: index) -> index {
  %r = affine.apply affine_map<(d) -> (d ceildiv 3)>(%a)
  return %r : index
}
