// RUN: rollfuzz opt --force --reuse by-size:21024 -- '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s
module {
  memref.global "private" @"table i32" : memref<4xi32> = uninitialized
  func.func @"pair memref<4xi8>"(%arg0: memref<4xi8>, %arg1: i8) -> (i8, memref<4xi8>) {
    return %arg1, %arg0 : i8, memref<4xi8>
  }
  func.func @f(%arg0: i1, %arg1: index, %arg2: memref<?xf32>, %arg3: memref<4xf32>, %arg4: memref<4xi8>, %arg5: i8, %arg6: i64, %arg7: f32) {
    %c0 = arith.constant 0 : index
    %low, %high = arith.mulsi_extended %arg6, %arg6 : i64
    %0 = scf.execute_region -> f32 {
      cf.cond_br %arg0, ^bb1(%arg7 : f32), ^bb2
    ^bb1(%6: f32):  // 2 preds: ^bb0, ^bb2
      scf.yield %6 : f32
    ^bb2:  // pred: ^bb0
      cf.br ^bb1(%arg7 : f32)
    }
    %1 = memref.generic_atomic_rmw %arg4[%c0] : memref<4xi8> {
    ^bb0(%arg8: i8):
      %6 = arith.addi %arg8, %arg8 : i8
      memref.atomic_yield %6 : i8
    }
    %2 = arith.select %arg0, %0, %arg7 : f32
    %3 = memref.get_global @"table i32" : memref<4xi32>
    %intptr = memref.extract_aligned_pointer_as_index %arg3 : memref<4xf32> -> index
    %4:2 = call @"pair memref<4xi8>"(%arg4, %arg5) : (memref<4xi8>, i8) -> (i8, memref<4xi8>)
    cf.br ^bb1(%arg1 : index)
  ^bb1(%5: index):  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg0, ^bb1(%5 : index), ^bb2
  ^bb2:  // pred: ^bb1
    memref.dealloc %arg2 : memref<?xf32>
    return
  }
}
