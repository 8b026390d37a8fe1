// RUN: rollfuzz opt --force --reuse by-size:1034 -- '--pass-pipeline=builtin.module(convert-memref-to-spirv)' %s
module {
  func.func @f(%arg0: i8, %arg1: i32, %arg2: index, %arg3: memref<4xi64>) -> i8 {
    %0 = arith.index_castui %arg2 : index to i32
    %1 = memref.load %arg3[%arg2] : memref<4xi64>
    %low, %high = arith.mului_extended %arg1, %arg1 : i32
    return %arg0 : i8
  }
}
