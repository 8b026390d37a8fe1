// RUN: rollfuzz opt --force=D80A055410080050 --reuse one-class:49 -- '--pass-pipeline=builtin.module(convert-scf-to-cf,convert-to-llvm)' %s
module {
  memref.global "private" @"table i8" : memref<4xi8> = uninitialized
  func.func @f(%arg0: index, %arg1: i32, %arg2: memref<4xindex>, %arg3: memref<4xi64>, %arg4: memref<4xf64>, %arg5: memref<4xf64>, %arg6: i8, %arg7: index) {
    scf.for %arg8 = %arg0 to %arg0 step %arg0 {
    }
    memref.copy %arg4, %arg5 : memref<4xf64> to memref<4xf64>
    %0 = arith.trunci %arg1 : i32 to i1
    %1 = memref.get_global @"table i8" : memref<4xi8>
    %2 = arith.muli %arg7, %arg0 : index
    %alloca = memref.alloca(%arg0) : memref<?xindex>
    %3 = arith.extsi %0 : i1 to i64
    %dim = memref.dim %arg2, %arg0 : memref<4xindex>
    %4 = arith.sitofp %arg6 : i8 to f64
    %5 = memref.generic_atomic_rmw %arg3[%dim] : memref<4xi64> {
    ^bb0(%arg8: i64):
      %6 = arith.addi %arg8, %arg8 : i64
      %7 = arith.extui %0 : i1 to i8
      memref.atomic_yield %6 : i64
    }
    return
  }
}
