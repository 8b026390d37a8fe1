// RUN: rollfuzz opt --force --reuse by-size:1048 -- '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s
module {
  func.func @f(%arg0: i64, %arg1: i1, %arg2: i32, %arg3: memref<4xi8>, %arg4: index, %arg5: memref<?xf32>, %arg6: memref<?xf32>) -> i64 {
    %0 = memref.generic_atomic_rmw %arg3[%arg4] : memref<4xi8> {
    ^bb0(%arg7: i8):
      %dim = memref.dim %arg6, %arg4 : memref<?xf32>
      %cst = arith.constant 0.000000e+00 : f64
      memref.atomic_yield %arg7 : i8
    }
    %1 = arith.select %arg1, %arg2, %arg2 : i32
    %low, %high = arith.mulsi_extended %arg2, %1 : i32
    cf.assert %arg1, "a"
    return %arg0 : i64
  }
}
