// RUN: rollfuzz opt --force=421102000212814B --reuse by-size:16725 -- '--pass-pipeline=builtin.module(convert-memref-to-emitc)' %s
module {
  func.func @"pair memref<4xvector<4xi32>>"(%arg0: memref<4xvector<4xi32>>, %arg1: vector<4xi32>) -> (vector<4xi32>, memref<4xvector<4xi32>>) {
    return %arg1, %arg0 : vector<4xi32>, memref<4xvector<4xi32>>
  }
  func.func @f(%arg0: i1, %arg1: vector<4xi32>, %arg2: i32, %arg3: memref<4xvector<4xi32>>, %arg4: index, %arg5: memref<?xi32>, %arg6: i32, %arg7: index) -> vector<4xi32> {
    %0 = arith.select %arg0, %arg2, %arg2 : i32
    scf.for %arg8 = %arg7 to %arg4 step %arg4 {
    }
    %1 = arith.index_castui %arg4 : index to i8
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : vector<4xi32>)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg1 : vector<4xi32>)
  ^bb2(%2: vector<4xi32>):  // 2 preds: ^bb0, ^bb1
    %3 = scf.while (%arg8 = %arg1) : (vector<4xi32>) -> vector<4xi32> {
      scf.condition(%arg0) %arg8 : vector<4xi32>
    } do {
    ^bb0(%arg8: vector<4xi32>):
      scf.yield %arg8 : vector<4xi32>
    }
    %4:2 = call @"pair memref<4xvector<4xi32>>"(%arg3, %2) : (memref<4xvector<4xi32>>, vector<4xi32>) -> (vector<4xi32>, memref<4xvector<4xi32>>)
    %5 = arith.trunci %arg2 : i32 to i1
    %6 = scf.for %arg8 = %arg4 to %arg4 step %arg4 iter_args(%arg9 = %arg6) -> (i32) {
      scf.yield %arg9 : i32
    }
    %7 = arith.select %arg0, %arg2, %arg2 : i32
    return %2 : vector<4xi32>
  }
}
