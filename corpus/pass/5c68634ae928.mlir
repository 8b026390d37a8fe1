// RUN: rollfuzz opt --force --reuse one-class:1096 -- '--pass-pipeline=builtin.module(convert-scf-to-cf,convert-to-llvm)' %s
module {
  func.func @f(%arg0: i32, %arg1: memref<4xi8>, %arg2: index) -> i32 {
    %cst = arith.constant 0.000000e+00 : f32
    %dim = memref.dim %arg1, %arg2 : memref<4xi8>
    return %arg0 : i32
  }
}
