// RUN: rollfuzz opt --force --reuse one-class -- '--pass-pipeline=builtin.module(convert-scf-to-cf,convert-to-llvm)' %s
module {
  func.func @f(%arg0: i1, %arg1: i8, %arg2: f32, %arg3: index, %arg4: i32, %arg5: memref<?xi32>, %arg6: index, %arg7: i64) -> i8 {
    %cst = arith.constant 1.500000e+00 : f32
    %0 = arith.sitofp %arg7 : i64 to f64
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i8)
  ^bb1:  // pred: ^bb0
    %1 = arith.cmpi slt, %arg4, %arg4 : i32
    %2 = scf.index_switch %arg3 -> f32 
    case 1 {
      memref.store %arg4, %arg5[%arg6] : memref<?xi32>
      scf.yield %arg2 : f32
    }
    default {
      %4 = arith.extui %arg0 : i1 to i64
      scf.yield %arg2 : f32
    }
    cf.br ^bb2(%arg1 : i8)
  ^bb2(%3: i8):  // 2 preds: ^bb0, ^bb1
    return %3 : i8
  }
}
