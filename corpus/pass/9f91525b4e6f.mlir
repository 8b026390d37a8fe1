// RUN: rollfuzz opt --force=5684B024058CA4A1 --reuse by-size -- '--pass-pipeline=builtin.module(memref-emulate-wide-int{widest-int-supported=32})' %s
module {
  func.func @f(%arg0: i1, %arg1: index, %arg2: i32, %arg3: memref<4xi32>, %arg4: f32, %arg5: memref<4xi8>) {
    cf.br ^bb1(%arg1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %1 = scf.execute_region -> f32 {
      cf.cond_br %arg0, ^bb1(%arg4 : f32), ^bb2
    ^bb1(%4: f32):  // 2 preds: ^bb0, ^bb2
      %c1 = arith.constant 1 : index
      scf.yield %4 : f32
    ^bb2:  // pred: ^bb0
      cf.br ^bb1(%arg4 : f32)
    }
    %2 = memref.rank %arg5 : memref<4xi8>
    cf.cond_br %arg0, ^bb1(%0 : index), ^bb2
  ^bb2:  // pred: ^bb1
    %3 = scf.for %arg6 = %arg1 to %arg1 step %arg1 iter_args(%arg7 = %arg4) -> (f32) {
      scf.yield %arg7 : f32
    }
    return
  }
}
