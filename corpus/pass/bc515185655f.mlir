// RUN: rollfuzz opt --force --reuse never -- '--pass-pipeline=builtin.module(convert-cf-to-llvm)' %s
module {
  func.func @f(%arg0: i1, %arg1: index, %arg2: memref<?xi8>, %arg3: i32, %arg4: memref<?xi32>, %arg5: memref<4xf64>, %arg6: index) {
    %sum, %overflow = arith.addui_extended %arg3, %arg3 : i32, i1
    memref.dealloc %arg4 : memref<?xi32>
    cf.br ^bb1(%arg1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    memref.dealloc %arg2 : memref<?xi8>
    %dim = memref.dim %arg5, %arg6 : memref<4xf64>
    cf.cond_br %arg0, ^bb1(%dim : index), ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
}
