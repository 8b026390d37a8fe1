// RUN: rollfuzz opt --force=9C00B10124400040 --reuse one-class:34856 -- '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s
module {
  func.func @f(%arg0: i32, %arg1: memref<4xf64>, %arg2: memref<?xi32>, %arg3: index, %arg4: index, %arg5: f64, %arg6: memref<4xi64>, %arg7: i1, %arg8: i64) {
    %c-1_i64 = arith.constant -1 : i64
    cf.switch %arg0 : i32, [
      default: ^bb1(%arg1 : memref<4xf64>),
      1: ^bb2
    ]
  ^bb1(%0: memref<4xf64>):  // pred: ^bb0
    %1 = arith.select %arg7, %arg5, %arg5 : f64
    return
  ^bb2:  // pred: ^bb0
    memref.copy %arg2, %arg2 : memref<?xi32> to memref<?xi32>
    %2 = arith.negf %arg5 : f64
    %3 = arith.fptosi %2 : f64 to i8
    scf.for %arg9 = %arg3 to %arg3 step %arg4 {
      %cast = memref.cast %arg6 : memref<4xi64> to memref<?xi64>
      %4 = arith.muli %arg4, %arg9 : index
      %5 = arith.index_cast %arg8 : i64 to index
      %sum, %overflow = arith.addui_extended %arg8, %arg8 : i64, i1
    }
    return
  }
}
