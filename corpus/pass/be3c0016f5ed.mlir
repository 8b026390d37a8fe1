// RUN: rollfuzz opt --force --reuse one-class -- '--pass-pipeline=builtin.module(convert-memref-to-emitc)' %s
module {
  func.func @f(%arg0: i1, %arg1: f64, %arg2: i8, %arg3: i32, %arg4: memref<4xi32>, %arg5: index, %arg6: i64) -> f64 {
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : f64)
  ^bb1:  // pred: ^bb0
    memref.store %arg3, %arg4[%arg5] : memref<4xi32>
    cf.assert %arg0, "a"
    %0 = scf.execute_region -> i8 {
      %4 = arith.uitofp %arg3 : i32 to f32
      cf.cond_br %arg0, ^bb1(%arg2 : i8), ^bb2
    ^bb1(%5: i8):  // 2 preds: ^bb0, ^bb2
      scf.yield %5 : i8
    ^bb2:  // pred: ^bb0
      cf.br ^bb1(%arg2 : i8)
    }
    %1 = memref.alloca_scope  -> (i8) {
      %4 = scf.while (%arg7 = %arg3) : (i32) -> i32 {
        scf.condition(%arg0) %arg7 : i32
      } do {
      ^bb0(%arg7: i32):
        scf.yield %arg7 : i32
      }
      memref.alloca_scope.return %arg2 : i8
    }
    cf.br ^bb2(%arg1 : f64)
  ^bb2(%2: f64):  // 2 preds: ^bb0, ^bb1
    %3 = scf.for %arg7 = %arg5 to %arg5 step %arg5 iter_args(%arg8 = %arg6) -> (i64) {
      scf.yield %arg8 : i64
    }
    return %2 : f64
  }
}
