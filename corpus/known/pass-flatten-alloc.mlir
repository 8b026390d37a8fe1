// known on 22: pattern/invalid-meanwhile/MemRefRewritePattern/operand-does-not-dominate-this-use
// RUN: rollfuzz opt -- --flatten-memref %s
// The new cast reads the sizes of the old allocation, whose uses it then takes
// over.
func.func @f(%x: i8, %i: index) {
  %m = memref.alloca() : memref<2x3xi8>
  memref.store %x, %m[%i, %i] : memref<2x3xi8>
  return
}
