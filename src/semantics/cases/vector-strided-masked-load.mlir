// RUN: rollfuzz opt --execute -- --convert-vector-to-llvm %s
func.func @f(%m: memref<8xf32, strided<[2]>>, %i: index, %k: vector<4xi1>, %p: vector<4xf32>) -> vector<4xf32> {
  %r = vector.maskedload %m[%i], %k, %p : memref<8xf32, strided<[2]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return %r : vector<4xf32>
}
