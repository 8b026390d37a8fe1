// RUN: rollfuzz opt --force=5001089A06200001 --reuse one-class -- '--pass-pipeline=builtin.module(convert-scf-to-cf,convert-to-llvm)' %s
module {
  func.func @f(%arg0: memref<?xindex>, %arg1: index, %arg2: i32, %arg3: i8, %arg4: memref<4xvector<4xi32>>, %arg5: i64) -> (memref<?xindex>, index) {
    %low, %high = arith.mului_extended %arg2, %arg2 : i32
    %0 = arith.uitofp %arg2 : i32 to f64
    %1 = arith.index_cast %arg5 : i64 to index
    %2 = arith.trunci %low : i32 to i1
    scf.parallel (%arg6) = (%arg1) to (%arg1) step (%arg1) {
      scf.reduce 
    }
    memref.copy %arg4, %arg4 : memref<4xvector<4xi32>> to memref<4xvector<4xi32>>
    %sum, %overflow = arith.addui_extended %arg3, %arg3 : i8, i1
    return %arg0, %arg1 : memref<?xindex>, index
  }
}
