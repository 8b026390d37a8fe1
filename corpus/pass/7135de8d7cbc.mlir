// RUN: rollfuzz opt --force --reuse one-class:6685 -- '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s
module {
  func.func @"pair memref<4xvector<4xi32>>"(%arg0: memref<4xvector<4xi32>>, %arg1: vector<4xi32>) -> (vector<4xi32>, memref<4xvector<4xi32>>) {
    return %arg1, %arg0 : vector<4xi32>, memref<4xvector<4xi32>>
  }
  func.func @f(%arg0: index, %arg1: i32, %arg2: memref<4xf32>, %arg3: memref<4xvector<4xi32>>, %arg4: f32, %arg5: index, %arg6: vector<4xi32>, %arg7: index, %arg8: vector<4xi32>, %arg9: i8) -> index {
    scf.parallel (%arg10) = (%arg7) to (%arg0) step (%arg5) {
      scf.reduce 
    }
    %0 = arith.fptosi %arg4 : f32 to i64
    %1 = arith.trunci %arg1 : i32 to i1
    %low, %high = arith.mulsi_extended %arg9, %arg9 : i8
    %intptr = memref.extract_aligned_pointer_as_index %arg3 : memref<4xvector<4xi32>> -> index
    %alloca = memref.alloca(%arg0) : memref<?xi64>
    return %intptr : index
  }
}
