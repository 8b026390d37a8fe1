// RUN: rollfuzz opt --force=B72D4AD1F01E4BAF --reuse never -- '--pass-pipeline=builtin.module(convert-arith-to-spirv)' %s
module {
  func.func @f(%arg0: i1, %arg1: f32, %arg2: index, %arg3: memref<?xi32>, %arg4: memref<4xi8>) -> f32 {
    %0 = memref.rank %arg3 : memref<?xi32>
    %alloc = memref.alloc() : memref<4xf32>
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : f32)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg1 : f32)
  ^bb2(%1: f32):  // 2 preds: ^bb0, ^bb1
    %2 = memref.generic_atomic_rmw %arg4[%arg2] : memref<4xi8> {
    ^bb0(%arg5: i8):
      %4 = arith.addi %arg5, %arg5 : i8
      memref.atomic_yield %4 : i8
    }
    %3 = arith.maximumf %1, %1 : f32
    return %1 : f32
  }
}
