// RUN: rollfuzz opt --force=8068466403880082 --reuse never -- '--pass-pipeline=builtin.module(convert-scf-to-cf,convert-arith-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-cf-to-llvm)' %s
module {
  func.func @f(%arg0: i32, %arg1: memref<4xi8>, %arg2: memref<4xf32>, %arg3: f64, %arg4: f64, %arg5: i1, %arg6: index) {
    cf.switch %arg0 : i32, [
      default: ^bb1(%arg1 : memref<4xi8>),
      1: ^bb2
    ]
  ^bb1(%0: memref<4xi8>):  // pred: ^bb0
    %1 = arith.trunci %arg0 : i32 to i1
    %2 = scf.while (%arg7 = %arg6) : (index) -> index {
      scf.condition(%1) %arg7 : index
    } do {
    ^bb0(%arg7: index):
      scf.yield %arg7 : index
    }
    return
  ^bb2:  // pred: ^bb0
    %3 = arith.mulf %arg3, %arg4 : f64
    return
  }
}
