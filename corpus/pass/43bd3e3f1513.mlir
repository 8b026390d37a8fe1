// RUN: rollfuzz opt --force --reuse one-class:17153 -- '--pass-pipeline=builtin.module(convert-memref-to-emitc)' %s
module {
  func.func @f(%arg0: i32, %arg1: memref<?xindex>, %arg2: i1, %arg3: memref<4xi32>, %arg4: index, %arg5: f32, %arg6: i8) {
    %0 = arith.uitofp %arg6 : i8 to f32
    %1 = memref.atomic_rmw addi %arg0, %arg3[%arg4] : (i32, memref<4xi32>) -> i32
    cf.switch %arg0 : i32, [
      default: ^bb1(%arg1 : memref<?xindex>),
      1: ^bb2
    ]
  ^bb1(%2: memref<?xindex>):  // pred: ^bb0
    return
  ^bb2:  // pred: ^bb0
    %3 = arith.extsi %arg2 : i1 to i64
    %4 = scf.execute_region -> f32 {
      cf.cond_br %arg2, ^bb1(%arg5 : f32), ^bb2
    ^bb1(%5: f32):  // 2 preds: ^bb0, ^bb2
      scf.yield %5 : f32
    ^bb2:  // pred: ^bb0
      cf.br ^bb1(%arg5 : f32)
    }
    return
  }
}
