// RUN: rollfuzz opt --force --reuse one-class -- '--pass-pipeline=builtin.module(convert-scf-to-cf,convert-arith-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-cf-to-llvm)' %s
module {
  memref.global "private" @"table i32" : memref<4xi32> = uninitialized
  func.func @f(%arg0: i32, %arg1: memref<4xi32>, %arg2: f64, %arg3: index, %arg4: i64, %arg5: f32, %arg6: f32) {
    %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
    %0 = memref.get_global @"table i32" : memref<4xi32>
    %c0 = arith.constant 0 : index
    cf.switch %sum : i32, [
      default: ^bb1(%arg1 : memref<4xi32>),
      1: ^bb2
    ]
  ^bb1(%1: memref<4xi32>):  // pred: ^bb0
    %low, %high = arith.mului_extended %arg4, %arg4 : i64
    %2 = arith.fptosi %arg2 : f64 to i32
    %3 = arith.minnumf %arg5, %arg6 : f32
    return
  ^bb2:  // pred: ^bb0
    %c0_i8 = arith.constant 0 : i8
    %4 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg3 : index
    }
    return
  }
}
