// RUN: rollfuzz opt --force --reuse one-class -- '--pass-pipeline=builtin.module(convert-arith-to-emitc)' %s
module {
  func.func @"pair memref<?xvector<4xi32>>"(%arg0: memref<?xvector<4xi32>>, %arg1: vector<4xi32>) -> (vector<4xi32>, memref<?xvector<4xi32>>) {
    return %arg1, %arg0 : vector<4xi32>, memref<?xvector<4xi32>>
  }
  func.func @"pair memref<?xi32>"(%arg0: memref<?xi32>, %arg1: i32) -> (i32, memref<?xi32>) {
    return %arg1, %arg0 : i32, memref<?xi32>
  }
  func.func @f(%arg0: memref<?xvector<4xi32>>, %arg1: memref<4xi8>, %arg2: index, %arg3: memref<4xf64>, %arg4: memref<?xi32>, %arg5: i32, %arg6: f32, %arg7: vector<4xi32>) {
    %0 = arith.fptoui %arg6 : f32 to i32
    %1 = memref.generic_atomic_rmw %arg1[%arg2] : memref<4xi8> {
    ^bb0(%arg8: i8):
      %cast = memref.cast %arg3 : memref<4xf64> to memref<?xf64>
      %4 = arith.addi %arg8, %arg8 : i8
      memref.atomic_yield %4 : i8
    }
    %2:2 = call @"pair memref<?xvector<4xi32>>"(%arg0, %arg7) : (memref<?xvector<4xi32>>, vector<4xi32>) -> (vector<4xi32>, memref<?xvector<4xi32>>)
    %3:2 = call @"pair memref<?xi32>"(%arg4, %arg5) : (memref<?xi32>, i32) -> (i32, memref<?xi32>)
    return
  }
}
