// RUN: rollfuzz opt --force --reuse never -- '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s
module {
  memref.global "private" @"table f64" : memref<4xf64> = uninitialized
  func.func @f(%arg0: i32, %arg1: index, %arg2: f32, %arg3: f32, %arg4: i1) -> i32 {
    %0 = arith.muli %arg1, %arg1 : index
    %1 = memref.get_global @"table f64" : memref<4xf64>
    %2 = arith.select %arg4, %arg0, %arg0 : i32
    %3 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg1 : index
    }
    %4 = arith.cmpf uno, %arg2, %arg3 : f32
    %c1_i64 = arith.constant 1 : i64
    return %arg0 : i32
  }
}
