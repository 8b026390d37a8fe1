// known on 22: pattern/invalid-output/left-by-convert-scf-to-spirv/body-of-should-contain-only-operations-with-no-side-effects
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s
module {
  func.func @f(%arg0: index, %arg1: memref<4xi64>) {
    %0 = memref.generic_atomic_rmw %arg1[%arg0] : memref<4xi64> {
    ^bb0(%arg2: i64):
      scf.for %arg3 = %arg0 to %arg0 step %arg0 {
      }
      memref.atomic_yield %arg2 : i64
    }
    return
  }
}
