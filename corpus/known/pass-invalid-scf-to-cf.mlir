// known on 22: pattern/invalid-output/left-by-convert-scf-to-cf/expects-region-to-have-or-blocks
// known on 19: pattern/invalid-output/left-by-convert-scf-to-cf/expects-region-to-have-or-blocks
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-scf-to-cf)' %s
module {
  func.func @f(%arg0: i1, %arg1: memref<4xi8>, %arg2: index) {
    %0 = memref.generic_atomic_rmw %arg1[%arg2] : memref<4xi8> {
    ^bb0(%arg3: i8):
      %1 = scf.if %arg0 -> (index) {
        scf.yield %arg2 : index
      } else {
        scf.yield %arg2 : index
      }
      memref.atomic_yield %arg3 : i8
    }
    return
  }
}
