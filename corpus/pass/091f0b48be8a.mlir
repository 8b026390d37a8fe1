// RUN: rollfuzz opt --force --reuse one-class:108 -- '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s
module {
  func.func @f(%arg0: i1, %arg1: index, %arg2: i32, %arg3: memref<4xi32>, %arg4: f32, %arg5: memref<4xi8>, %arg6: i8, %arg7: index, %arg8: memref<?xvector<4xi32>>, %arg9: memref<?xindex>) {
    cf.br ^bb1(%arg7 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %dim = memref.dim %arg8, %0 : memref<?xvector<4xi32>>
    %1 = scf.execute_region -> f32 {
      cf.cond_br %arg0, ^bb1(%arg4 : f32), ^bb2
    ^bb1(%6: f32):  // 2 preds: ^bb0, ^bb2
      %c1 = arith.constant 1 : index
      scf.yield %6 : f32
    ^bb2:  // pred: ^bb0
      cf.br ^bb1(%arg4 : f32)
    }
    %2 = arith.negf %1 : f32
    %3 = memref.rank %arg5 : memref<4xi8>
    %4 = memref.rank %arg9 : memref<?xindex>
    cf.cond_br %arg0, ^bb1(%0 : index), ^bb2
  ^bb2:  // pred: ^bb1
    %5 = scf.for %arg10 = %arg1 to %arg1 step %arg1 iter_args(%arg11 = %arg4) -> (f32) {
      %6 = arith.cmpi eq, %arg6, %arg6 : i8
      scf.yield %arg11 : f32
    }
    return
  }
}
