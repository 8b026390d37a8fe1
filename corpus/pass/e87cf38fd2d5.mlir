// RUN: rollfuzz opt --force=92453284006A0000 --reuse one-class -- '--pass-pipeline=builtin.module(convert-scf-to-cf,convert-arith-to-llvm,finalize-memref-to-llvm,convert-func-to-llvm,convert-cf-to-llvm)' %s
module {
  func.func @f(%arg0: memref<?xi64>, %arg1: i64, %arg2: i32, %arg3: i8, %arg4: index, %arg5: f64) -> (memref<?xi64>, i64) {
    %sum, %overflow = arith.addui_extended %arg2, %arg2 : i32, i1
    %0 = arith.sitofp %arg3 : i8 to f32
    %1 = scf.for %arg6 = %arg4 to %arg4 step %arg4 iter_args(%arg7 = %arg5) -> (f64) {
      %4 = arith.index_cast %sum : i32 to index
      scf.yield %arg7 : f64
    }
    scf.for %arg6 = %arg4 to %arg4 step %arg4 {
    }
    %2 = arith.remui %arg4, %arg4 : index
    %3 = arith.minui %sum, %sum : i32
    return %arg0, %arg1 : memref<?xi64>, i64
  }
}
