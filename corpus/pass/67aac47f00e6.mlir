// RUN: rollfuzz opt --force --reuse by-size -- '--pass-pipeline=builtin.module(convert-arith-to-emitc)' %s
module {
  memref.global "private" @"table i32" : memref<4xi32> = uninitialized
  func.func @f(%arg0: i1, %arg1: vector<4xi32>, %arg2: f32, %arg3: index, %arg4: memref<?xi64>, %arg5: vector<2x2xi32>) -> vector<4xi32> {
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : vector<4xi32>)
  ^bb1:  // pred: ^bb0
    %0 = arith.subf %arg2, %arg2 : f32
    cf.br ^bb2(%arg1 : vector<4xi32>)
  ^bb2(%1: vector<4xi32>):  // 2 preds: ^bb0, ^bb1
    %2 = arith.negf %arg2 : f32
    %3 = scf.index_switch %arg3 -> vector<4xi32> 
    case 1 {
      scf.yield %1 : vector<4xi32>
    }
    default {
      %cst = arith.constant 0.000000e+00 : f32
      scf.yield %1 : vector<4xi32>
    }
    %4 = arith.addi %arg5, %arg5 : vector<2x2xi32>
    %5 = memref.get_global @"table i32" : memref<4xi32>
    %6 = arith.select %arg0, %arg1, %1 : vector<4xi32>
    return %1 : vector<4xi32>
  }
}
