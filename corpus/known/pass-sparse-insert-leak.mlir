// known on 22: pattern/leaked-block/in-func.func/SparseInsertConverter
// RUN: rollfuzz opt --force -- --sparse-tensor-codegen %s
#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%t: tensor<5xi16, #list>, %i: index, %x: i16) {
  %more = tensor.insert %x into %t[%i] : tensor<5xi16, #list>
  return
}
