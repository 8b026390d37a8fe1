// known on 22: pattern/invalid-output/left-by-convert-to-llvm/body-of-should-contain-only-operations-with-no-side-effects
// RUN: rollfuzz opt --execute -- '--pass-pipeline=builtin.module(convert-to-llvm)' %s
module {
  func.func @f(%arg0: index, %arg1: memref<?xf32>, %arg2: memref<4xi8>, %arg3: i8) {
    %0 = memref.generic_atomic_rmw %arg2[%arg0] : memref<4xi8> {
    ^bb0(%arg4: i8):
      %dim = memref.dim %arg1, %arg0 : memref<?xf32>
      memref.atomic_yield %arg3 : i8
    }
    return
  }
}
