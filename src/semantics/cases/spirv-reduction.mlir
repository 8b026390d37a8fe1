// RUN: rollfuzz opt --execute -- --convert-vector-to-spirv %s
func.func @f(%a: vector<2xf32>) -> f32 {
  %r = vector.reduction <minimumf>, %a : vector<2xf32> into f32
  return %r : f32
}
