// RUN: rollfuzz opt --execute -- --convert-vector-to-llvm %s
func.func @f(%m: memref<3x9xf32>, %i: index, %pad: f32) -> vector<4xf32> {
  %r = vector.transfer_read %m[%i, %i], %pad {permutation_map = affine_map<(d0, d1) -> (d0)>} : memref<3x9xf32>, vector<4xf32>
  return %r : vector<4xf32>
}
