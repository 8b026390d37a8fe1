// RUN: rollfuzz opt --force=4D73CCBDA8AA9B00 --reuse never -- '--pass-pipeline=builtin.module(convert-cf-to-spirv)' %s
module {
  func.func @"pair memref<?xindex>"(%arg0: memref<?xindex>, %arg1: index) -> (index, memref<?xindex>) {
    return %arg1, %arg0 : index, memref<?xindex>
  }
  memref.global "private" @"table f32" : memref<4xf32> = uninitialized
  func.func @f(%arg0: i1, %arg1: index, %arg2: memref<?xindex>, %arg3: i8, %arg4: memref<4xvector<4xi32>>, %arg5: f32, %arg6: memref<?xf32>, %arg7: index) -> index {
    %cast = memref.cast %arg2 : memref<?xindex> to memref<*xindex>
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : index)
  ^bb1:  // pred: ^bb0
    %dim = memref.dim %arg4, %arg1 : memref<4xvector<4xi32>>
    %0 = scf.if %arg0 -> (index) {
      %6 = memref.load %arg6[%arg7] : memref<?xf32>
      scf.yield %arg1 : index
    } else {
      scf.yield %arg1 : index
    }
    %cast_0 = memref.cast %arg4 : memref<4xvector<4xi32>> to memref<?xvector<4xi32>>
    %1 = arith.cmpf uno, %arg5, %arg5 : f32
    cf.br ^bb2(%arg1 : index)
  ^bb2(%2: index):  // 2 preds: ^bb0, ^bb1
    %c4 = arith.constant 4 : index
    %3 = memref.get_global @"table f32" : memref<4xf32>
    %4 = arith.index_cast %arg3 : i8 to index
    %5:2 = call @"pair memref<?xindex>"(%arg2, %2) : (memref<?xindex>, index) -> (index, memref<?xindex>)
    return %2 : index
  }
}
