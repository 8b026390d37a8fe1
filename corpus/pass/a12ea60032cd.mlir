// RUN: rollfuzz opt --force --reuse never -- '--pass-pipeline=builtin.module(convert-cf-to-spirv)' %s
module {
  func.func @f(%arg0: index, %arg1: i32, %arg2: memref<4xf32>, %arg3: memref<4xvector<4xi32>>, %arg4: f32, %arg5: index, %arg6: vector<4xi32>, %arg7: memref<4xi32>, %arg8: index, %arg9: f32, %arg10: memref<?xi64>) -> index {
    %0 = arith.fptosi %arg9 : f32 to i64
    %1 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg0 : index
    }
    %2 = arith.trunci %arg1 : i32 to i1
    %3 = scf.for %arg11 = %arg5 to %arg8 step %arg0 iter_args(%arg12 = %arg6) -> (vector<4xi32>) {
      scf.yield %arg12 : vector<4xi32>
    }
    %intptr = memref.extract_aligned_pointer_as_index %arg3 : memref<4xvector<4xi32>> -> index
    %4 = memref.generic_atomic_rmw %arg7[%arg5] : memref<4xi32> {
    ^bb0(%arg11: i32):
      %5 = arith.index_castui %intptr : index to i8
      %6 = scf.for %arg12 = %intptr to %intptr step %intptr iter_args(%arg13 = %arg11) -> (i32) {
        scf.yield %arg13 : i32
      }
      memref.atomic_yield %arg11 : i32
    }
    memref.dealloc %arg10 : memref<?xi64>
    scf.if %2 {
      %low, %high = arith.mulsi_extended %0, %0 : i64
      %c0 = arith.constant 0 : index
    }
    return %arg0 : index
  }
}
