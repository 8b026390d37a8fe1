// RUN: rollfuzz opt --force --reuse one-class:6685 -- '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s
module {
  func.func @"pair memref<?xi8>"(%arg0: memref<?xi8>, %arg1: i8) -> (i8, memref<?xi8>) {
    return %arg1, %arg0 : i8, memref<?xi8>
  }
  func.func @f(%arg0: index, %arg1: i32, %arg2: memref<4xf32>, %arg3: memref<4xvector<4xi32>>, %arg4: f32, %arg5: index, %arg6: vector<4xi32>, %arg7: index, %arg8: memref<?xi8>, %arg9: i8) -> index {
    %0:2 = call @"pair memref<?xi8>"(%arg8, %arg9) : (memref<?xi8>, i8) -> (i8, memref<?xi8>)
    %intptr = memref.extract_aligned_pointer_as_index %arg2 : memref<4xf32> -> index
    %1 = arith.fptosi %arg4 : f32 to i64
    %2 = arith.trunci %arg1 : i32 to i1
    %3 = scf.for %arg10 = %arg5 to %intptr step %arg0 iter_args(%arg11 = %arg6) -> (vector<4xi32>) {
      scf.yield %arg11 : vector<4xi32>
    }
    %intptr_0 = memref.extract_aligned_pointer_as_index %arg3 : memref<4xvector<4xi32>> -> index
    %alloca = memref.alloca(%arg0) : memref<?xi64>
    return %intptr_0 : index
  }
}
