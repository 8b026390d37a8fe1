// RUN: rollfuzz opt --force --reuse one-class:6685 -- '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s
module {
  memref.global "private" @"table index" : memref<4xindex> = uninitialized
  func.func @f(%arg0: index, %arg1: i32, %arg2: memref<4xf32>, %arg3: memref<4xvector<4xi32>>, %arg4: f32, %arg5: index, %arg6: vector<4xi32>, %arg7: index) -> index {
    %intptr = memref.extract_aligned_pointer_as_index %arg2 : memref<4xf32> -> index
    %0 = arith.fptosi %arg4 : f32 to i64
    %1 = arith.trunci %arg1 : i32 to i1
    %2 = memref.get_global @"table index" : memref<4xindex>
    %3 = scf.for %arg8 = %arg5 to %intptr step %arg0 iter_args(%arg9 = %arg6) -> (vector<4xi32>) {
      scf.yield %arg9 : vector<4xi32>
    }
    %intptr_0 = memref.extract_aligned_pointer_as_index %arg3 : memref<4xvector<4xi32>> -> index
    %alloca = memref.alloca(%arg0) : memref<?xi64>
    return %intptr_0 : index
  }
}
