// known on 22: pattern/leaked-block/in-func.func/SparseCompressConverter
// RUN: rollfuzz opt --force -- --sparse-tensor-codegen %s
#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%t: tensor<5xi16, #list>, %v: memref<?xi16>, %on: memref<?xi1>, %at: memref<?xindex>, %n: index) {
  %more = sparse_tensor.compress %v, %on, %at, %n into %t[]
      : memref<?xi16>, memref<?xi1>, memref<?xindex>, tensor<5xi16, #list>
  return
}
