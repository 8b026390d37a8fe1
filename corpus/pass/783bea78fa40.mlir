// RUN: rollfuzz opt --force --reuse never -- '--pass-pipeline=builtin.module(convert-arith-to-llvm)' %s
module {
  func.func @f(%arg0: memref<4xvector<4xi32>>, %arg1: vector<4xi32>, %arg2: memref<?xi32>, %arg3: index, %arg4: i8, %arg5: i32) -> (memref<4xvector<4xi32>>, vector<4xi32>) {
    %0 = scf.for %arg6 = %arg3 to %arg3 step %arg3 iter_args(%arg7 = %arg5) -> (i32) {
      scf.yield %arg7 : i32
    }
    %1 = arith.index_cast %arg4 : i8 to index
    return %arg0, %arg1 : memref<4xvector<4xi32>>, vector<4xi32>
  }
}
