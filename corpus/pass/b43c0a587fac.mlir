// RUN: rollfuzz opt --force --reuse never -- '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s
module {
  func.func @f(%arg0: i1, %arg1: i64, %arg2: f32, %arg3: i32, %arg4: memref<?xf64>, %arg5: index, %arg6: memref<4xf32>, %arg7: i1, %arg8: memref<4xindex>) -> i64 {
    %0 = arith.negf %arg2 : f32
    %1 = arith.select %arg7, %arg3, %arg3 : i32
    memref.copy %arg8, %arg8 : memref<4xindex> to memref<4xindex>
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i64)
  ^bb1:  // pred: ^bb0
    %2 = arith.index_cast %arg3 : i32 to index
    cf.br ^bb2(%arg1 : i64)
  ^bb2(%3: i64):  // 2 preds: ^bb0, ^bb1
    %dim = memref.dim %arg4, %arg5 : memref<?xf64>
    %cast = memref.cast %arg6 : memref<4xf32> to memref<*xf32>
    return %3 : i64
  }
}
