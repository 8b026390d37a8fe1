// known on 22: pattern/invalid-output/left-by-convert-to-llvm/expects-region-to-have-or-blocks
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-to-llvm)' %s
module {
  func.func @f(%arg0: i32, %arg1: index, %arg2: i64, %arg3: memref<4xi32>) {
    %0 = memref.generic_atomic_rmw %arg3[%arg1] : memref<4xi32> {
    ^bb0(%arg4: i32):
      %1 = memref.alloca_scope  -> (i64) {
        memref.alloca_scope.return %arg2 : i64
      }
      memref.atomic_yield %arg0 : i32
    }
    return
  }
}
