// RUN: rollfuzz opt --execute -- --convert-vector-to-llvm %s
func.func @f(%a: vector<2xf32>, %on: vector<2xi1>) -> f32 {
  %r = vector.mask %on { vector.reduction <maximumf>, %a : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %r : f32
}
