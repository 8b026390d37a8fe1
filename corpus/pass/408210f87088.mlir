// RUN: rollfuzz opt --force --reuse never -- '--pass-pipeline=builtin.module(arith-expand)' %s
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: vector<4xi32>, %arg3: memref<4xindex>) -> i32 {
    %0 = memref.rank %arg3 : memref<4xindex>
    %alloca = memref.alloca() : memref<4xf32>
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg1 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    %2 = scf.while (%arg4 = %arg2) : (vector<4xi32>) -> vector<4xi32> {
      scf.condition(%arg0) %arg4 : vector<4xi32>
    } do {
    ^bb0(%arg4: vector<4xi32>):
      scf.yield %arg4 : vector<4xi32>
    }
    return %1 : i32
  }
}
