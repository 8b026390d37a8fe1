// RUN: rollfuzz opt --force --reuse by-size:21024 -- '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s
module {
  memref.global "private" @"table i32" : memref<4xi32> = uninitialized
  func.func @"pair memref<4xi8>"(%arg0: memref<4xi8>, %arg1: i8) -> (i8, memref<4xi8>) {
    return %arg1, %arg0 : i8, memref<4xi8>
  }
  func.func @f(%arg0: i1, %arg1: index, %arg2: memref<?xf32>, %arg3: memref<4xf32>, %arg4: memref<4xi8>, %arg5: i8, %arg6: i64, %arg7: f32, %arg8: i32, %arg9: index) {
    %c0 = arith.constant 0 : index
    %low, %high = arith.mulsi_extended %arg6, %arg6 : i64
    %0 = scf.execute_region -> f32 {
      cf.cond_br %arg0, ^bb1(%arg7 : f32), ^bb2
    ^bb1(%5: f32):  // 2 preds: ^bb0, ^bb2
      scf.yield %5 : f32
    ^bb2:  // pred: ^bb0
      cf.br ^bb1(%arg7 : f32)
    }
    %1 = memref.generic_atomic_rmw %arg4[%c0] : memref<4xi8> {
    ^bb0(%arg10: i8):
      %5 = arith.index_cast %arg8 : i32 to index
      %6 = scf.if %arg0 -> (index) {
        scf.yield %5 : index
      } else {
        scf.yield %arg9 : index
      }
      memref.atomic_yield %arg10 : i8
    }
    %2 = arith.select %arg0, %0, %arg7 : f32
    %intptr = memref.extract_aligned_pointer_as_index %arg3 : memref<4xf32> -> index
    %3:2 = call @"pair memref<4xi8>"(%arg4, %arg5) : (memref<4xi8>, i8) -> (i8, memref<4xi8>)
    cf.br ^bb1(%arg1 : index)
  ^bb1(%4: index):  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg0, ^bb1(%4 : index), ^bb2
  ^bb2:  // pred: ^bb1
    memref.dealloc %arg2 : memref<?xf32>
    return
  }
}
