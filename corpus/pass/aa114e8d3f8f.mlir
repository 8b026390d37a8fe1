// RUN: rollfuzz opt --force=EB5592F5BF0B81B7 --reuse never -- '--pass-pipeline=builtin.module(arith-expand)' %s
module {
  func.func @f(%arg0: i32, %arg1: memref<?xi32>, %arg2: memref<?xindex>, %arg3: i1, %arg4: f64, %arg5: memref<?xvector<4xi32>>, %arg6: f32) {
    %0 = arith.cmpf uno, %arg6, %arg6 : f32
    cf.switch %arg0 : i32, [
      default: ^bb1(%arg1 : memref<?xi32>),
      1: ^bb2
    ]
  ^bb1(%1: memref<?xi32>):  // pred: ^bb0
    %2 = arith.cmpf uno, %arg6, %arg6 : f32
    %3 = memref.rank %arg2 : memref<?xindex>
    %4 = scf.execute_region -> f64 {
      cf.cond_br %arg3, ^bb1(%arg4 : f64), ^bb2
    ^bb1(%5: f64):  // 2 preds: ^bb0, ^bb2
      scf.yield %5 : f64
    ^bb2:  // pred: ^bb0
      %dim = memref.dim %arg5, %3 : memref<?xvector<4xi32>>
      cf.br ^bb1(%arg4 : f64)
    }
    return
  ^bb2:  // pred: ^bb0
    return
  }
}
