// RUN: rollfuzz opt --force=17D5D6C5CB2C9A6 --reuse by-size -- '--pass-pipeline=builtin.module(convert-arith-to-llvm)' %s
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
      %5 = memref.load %arg6[%arg7] : memref<?xf32>
      scf.yield %arg1 : index
    } else {
      scf.yield %arg1 : index
    }
    %cast_0 = memref.cast %arg4 : memref<4xvector<4xi32>> to memref<?xvector<4xi32>>
    cf.br ^bb2(%arg1 : index)
  ^bb2(%1: index):  // 2 preds: ^bb0, ^bb1
    %c4 = arith.constant 4 : index
    %2 = memref.get_global @"table f32" : memref<4xf32>
    %3 = arith.index_cast %arg3 : i8 to index
    %4:2 = call @"pair memref<?xindex>"(%arg2, %1) : (memref<?xindex>, index) -> (index, memref<?xindex>)
    return %1 : index
  }
}
