// known on 22: pattern/invalid-output/left-by-finalize-memref-to-llvm/body-of-should-contain-only-operations-with-no-side-effects
// known on 19: pattern/invalid-output/left-by-finalize-memref-to-llvm/body-of-should-contain-only-operations-with-no-side-effects
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s
module {
  func.func @f(%arg0: memref<4xi8>, %arg1: index, %arg2: memref<?xf32>) {
    %0 = memref.generic_atomic_rmw %arg0[%arg1] : memref<4xi8> {
    ^bb0(%arg3: i8):
      %dim = memref.dim %arg2, %arg1 : memref<?xf32>
      %cst = arith.constant 0.000000e+00 : f64
      memref.atomic_yield %arg3 : i8
    }
    return
  }
}
