// known on 22: pattern/invalid-output/ConvertAlloc/must-be-type-supported-by-emitc
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-memref-to-emitc)' %s
module {
  func.func @f() {
    %alloc = memref.alloc() : memref<4xvector<4xi32>>
    return
  }
}
