// known on 22: pattern/invalid-output/left-by-finalize-memref-to-llvm/expects-region-to-have-or-blocks
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s
func.func @f(%m: memref<4xi8>, %i: index, %v: i64) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xi8> {
  ^bb0(%old: i8):
    %1 = memref.alloca_scope -> i64 {
      memref.alloca_scope.return %v : i64
    }
    %2 = arith.addi %1, %1 : i64
    memref.atomic_yield %old : i8
  }
  return
}
