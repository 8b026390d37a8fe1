// RUN: rollfuzz opt --force --reuse never -- '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s
module {
  func.func @f(%arg0: i1, %arg1: f64, %arg2: f32, %arg3: i64, %arg4: i32, %arg5: index) -> f64 {
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : f64)
  ^bb1:  // pred: ^bb0
    %alloc = memref.alloc() : memref<4xf32>
    scf.if %arg0 {
    }
    %0 = arith.divsi %arg3, %arg3 : i64
    %c4 = arith.constant 4 : index
    %1 = arith.subi %arg3, %arg3 : i64
    cf.br ^bb2(%arg1 : f64)
  ^bb2(%2: f64):  // 2 preds: ^bb0, ^bb1
    %3 = arith.negf %arg2 : f32
    %4 = scf.while (%arg6 = %arg2) : (f32) -> f32 {
      scf.condition(%arg0) %arg6 : f32
    } do {
    ^bb0(%arg6: f32):
      %5 = scf.for %arg7 = %arg5 to %arg5 step %arg5 iter_args(%arg8 = %arg4) -> (i32) {
        scf.yield %arg8 : i32
      }
      scf.yield %arg6 : f32
    }
    return %2 : f64
  }
}
