// known on 22: pattern/invalid-output/left-by-finalize-memref-to-llvm/expects-region-to-have-or-blocks
// RUN: rollfuzz opt -- --finalize-memref-to-llvm %s
func.func @f(%n: index) {
  scf.for %i = %n to %n step %n {
    memref.alloca_scope {
      %m = memref.alloca() : memref<i8>
    }
  }
  return
}
