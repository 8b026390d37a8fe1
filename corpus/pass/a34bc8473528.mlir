// RUN: rollfuzz opt --force=4C5040180280140 --reuse never -- '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s
module {
  func.func @f(%arg0: i1, %arg1: index, %arg2: f32, %arg3: i64, %arg4: memref<4xi64>, %arg5: memref<4xi32>) {
    cf.br ^bb1(%arg1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %1 = memref.generic_atomic_rmw %arg5[%0] : memref<4xi32> {
    ^bb0(%arg6: i32):
      %4 = arith.addi %arg6, %arg6 : i32
      memref.atomic_yield %4 : i32
    }
    %2 = scf.while (%arg6 = %arg2) : (f32) -> f32 {
      scf.condition(%arg0) %arg6 : f32
    } do {
    ^bb0(%arg6: f32):
      scf.yield %arg6 : f32
    }
    %cst = arith.constant 0.000000e+00 : f64
    %3 = memref.alloca_scope  -> (i64) {
      memref.alloca_scope.return %arg3 : i64
    }
    cf.cond_br %arg0, ^bb1(%0 : index), ^bb2
  ^bb2:  // pred: ^bb1
    %cast = memref.cast %arg4 : memref<4xi64> to memref<*xi64>
    return
  }
}
