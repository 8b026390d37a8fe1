// known on 22: pattern/invalid-output/left-by-convert-arith-to-emitc/body-of-should-contain-only-operations-with-no-side-effects
// known on 19: pattern/invalid-output/left-by-convert-arith-to-emitc/body-of-should-contain-only-operations-with-no-side-effects
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-arith-to-emitc)' %s
module {
  func.func @f(%arg0: index, %arg1: memref<4xi8>) {
    %0 = memref.generic_atomic_rmw %arg1[%arg0] : memref<4xi8> {
    ^bb0(%arg2: i8):
      %1 = arith.addi %arg2, %arg2 : i8
      memref.atomic_yield %1 : i8
    }
    return
  }
}
