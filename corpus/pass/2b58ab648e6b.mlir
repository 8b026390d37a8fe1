// RUN: rollfuzz opt --force --reuse by-size:2224 -- '--pass-pipeline=builtin.module(convert-cf-to-spirv)' %s
module {
  func.func @f(%arg0: index, %arg1: i32, %arg2: memref<4xf32>, %arg3: memref<4xvector<4xi32>>, %arg4: f32, %arg5: index, %arg6: vector<4xi32>, %arg7: i1) -> index {
    %intptr = memref.extract_aligned_pointer_as_index %arg2 : memref<4xf32> -> index
    %0 = arith.fptosi %arg4 : f32 to i64
    scf.if %arg7 {
      scf.parallel (%arg8) = (%arg5) to (%arg5) step (%arg5) {
        scf.reduce 
      }
      %c-1_i32 = arith.constant -1 : i32
    }
    %1 = arith.trunci %arg1 : i32 to i1
    %2 = scf.for %arg8 = %arg5 to %intptr step %arg0 iter_args(%arg9 = %arg6) -> (vector<4xi32>) {
      scf.yield %arg9 : vector<4xi32>
    }
    %intptr_0 = memref.extract_aligned_pointer_as_index %arg3 : memref<4xvector<4xi32>> -> index
    scf.if %1 {
      scf.parallel (%arg8) = (%arg0) to (%arg0) step (%arg0) {
        scf.reduce 
      }
    }
    return %arg0 : index
  }
}
