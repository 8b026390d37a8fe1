// RUN: rollfuzz opt --force --reuse by-size -- '--pass-pipeline=builtin.module(convert-arith-to-emitc)' %s
module {
  memref.global "private" @"table i32" : memref<4xi32> = uninitialized
  func.func @f(%arg0: i1, %arg1: vector<4xi32>, %arg2: f32, %arg3: index, %arg4: memref<4xi8>, %arg5: f32, %arg6: i64) -> vector<4xi32> {
    %0 = memref.generic_atomic_rmw %arg4[%arg3] : memref<4xi8> {
    ^bb0(%arg7: i8):
      %7 = arith.addi %arg7, %arg7 : i8
      memref.atomic_yield %7 : i8
    }
    %1 = arith.remsi %arg6, %arg6 : i64
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : vector<4xi32>)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg1 : vector<4xi32>)
  ^bb2(%2: vector<4xi32>):  // 2 preds: ^bb0, ^bb1
    %3 = arith.negf %arg5 : f32
    scf.parallel (%arg7) = (%arg3) to (%arg3) step (%arg3) {
      scf.reduce 
    }
    %4 = scf.index_switch %arg3 -> vector<4xi32> 
    case 1 {
      scf.yield %2 : vector<4xi32>
    }
    default {
      scf.yield %2 : vector<4xi32>
    }
    %5 = memref.get_global @"table i32" : memref<4xi32>
    %6 = arith.select %arg0, %arg1, %2 : vector<4xi32>
    return %2 : vector<4xi32>
  }
}
