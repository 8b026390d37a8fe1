// RUN: rollfuzz opt --execute -- --convert-vector-to-spirv %s
func.func @f(%v: vector<[4]xf32>, %i: index) -> f32 {
  %r = vector.extract %v[%i] : f32 from vector<[4]xf32>
  return %r : f32
}
