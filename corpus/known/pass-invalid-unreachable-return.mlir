// known on 22: pattern/invalid-output/left-by-convert-to-llvm/expects-parent-op
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-to-llvm)' %s
// The driver passes over the unreachable block, whose return stays in an llvm.func.
module {
  func.func @f() {
    return
  ^bb1:  // no predecessors
    return
  }
}
