// RUN: rollfuzz opt --force=3D05359849597E7F --reuse never -- '--pass-pipeline=builtin.module(convert-arith-to-llvm)' %s
module {
  func.func @f(%arg0: i32, %arg1: memref<4xi64>, %arg2: i8, %arg3: memref<4xi8>, %arg4: index, %arg5: f32, %arg6: i1, %arg7: i64, %arg8: vector<2x2xi32>) {
    cf.switch %arg0 : i32, [
      default: ^bb1(%arg1 : memref<4xi64>),
      1: ^bb2
    ]
  ^bb1(%0: memref<4xi64>):  // pred: ^bb0
    %low, %high = arith.mului_extended %arg7, %arg7 : i64
    %1 = scf.if %arg6 -> (f32) {
      scf.yield %arg5 : f32
    } else {
      scf.yield %arg5 : f32
    }
    return
  ^bb2:  // pred: ^bb0
    %2 = arith.addi %arg8, %arg8 : vector<2x2xi32>
    %3 = memref.atomic_rmw addi %arg2, %arg3[%arg4] : (i8, memref<4xi8>) -> i8
    %alloca = memref.alloca() : memref<4xvector<4xi32>>
    return
  }
}
