// RUN: rollfuzz opt --force=3284088870171A0F --reuse by-size:522 -- '--pass-pipeline=builtin.module(arith-emulate-wide-int{widest-int-supported=32})' %s
module {
  func.func @f(%arg0: i1, %arg1: index, %arg2: i32, %arg3: f64, %arg4: i8, %arg5: memref<4xf64>) -> index {
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : index)
  ^bb1:  // pred: ^bb0
    %0 = arith.muli %arg1, %arg1 : index
    %1 = memref.rank %arg5 : memref<4xf64>
    cf.assert %arg0, "b"
    %2 = arith.trunci %arg4 : i8 to i1
    %3 = arith.divsi %arg2, %arg2 : i32
    %4 = arith.cmpf ult, %arg3, %arg3 : f64
    cf.br ^bb2(%arg1 : index)
  ^bb2(%5: index):  // 2 preds: ^bb0, ^bb1
    %6 = arith.shli %5, %arg1 : index
    return %5 : index
  }
}
