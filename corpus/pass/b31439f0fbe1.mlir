// RUN: rollfuzz opt --force --reuse one-class:33036 -- '--pass-pipeline=builtin.module(convert-arith-to-spirv)' %s
module {
  func.func @f(%arg0: i32, %arg1: memref<4xi32>, %arg2: f64, %arg3: memref<4xf32>, %arg4: index, %arg5: i32, %arg6: memref<?xf32>, %arg7: i1, %arg8: i8) {
    %c1_i32 = arith.constant 1 : i32
    cf.switch %arg0 : i32, [
      default: ^bb1(%arg1 : memref<4xi32>),
      1: ^bb2
    ]
  ^bb1(%0: memref<4xi32>):  // pred: ^bb0
    %1 = memref.load %arg3[%arg4] : memref<4xf32>
    %dim = memref.dim %arg6, %arg4 : memref<?xf32>
    scf.if %arg7 {
    }
    %2 = scf.if %arg7 -> (index) {
      %sum_0, %overflow_1 = arith.addui_extended %arg8, %arg8 : i8, i1
      scf.yield %dim : index
    } else {
      scf.yield %dim : index
    }
    %sum, %overflow = arith.addui_extended %arg5, %arg0 : i32, i1
    %3 = arith.shli %2, %2 : index
    return
  ^bb2:  // pred: ^bb0
    %4 = arith.cmpf oeq, %arg2, %arg2 : f64
    return
  }
}
