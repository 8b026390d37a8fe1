// known on 22: pattern/keeps-undone-ir/in-finalize-memref-to-llvm
// RUN: rollfuzz opt --force -- '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s
func.func @f(%m: memref<4xindex>) {
  memref.dealloc %m : memref<4xindex>
  return
}
