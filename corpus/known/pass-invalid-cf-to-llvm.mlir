// known on 22: pattern/invalid-output/left-by-convert-cf-to-llvm/expects-region-to-have-or-blocks
// known on 19: pattern/invalid-output/left-by-convert-cf-to-llvm/expects-region-to-have-or-blocks
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-cf-to-llvm)' %s
module {
  func.func @f(%arg0: index, %arg1: i32, %arg2: i1) {
    %0 = scf.for %arg3 = %arg0 to %arg0 step %arg0 iter_args(%arg4 = %arg1) -> (i32) {
      cf.assert %arg2, "a"
      scf.yield %arg4 : i32
    }
    return
  }
}
