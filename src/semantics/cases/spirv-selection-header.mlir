// RUN: rollfuzz opt --execute -- --convert-spirv-to-llvm %s
spirv.func @f(%m: memref<i64>, %c: i1, %a: i64) "None" {
  spirv.mlir.selection {
    memref.store %a, %m[] : memref<i64>
    spirv.BranchConditional %c, ^merge, ^merge
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}
