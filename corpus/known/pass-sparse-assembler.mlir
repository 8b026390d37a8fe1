// known on 22: pattern/behind-rewriter/SparseFuncAssembler/changes-attributes
// known on 22: pattern/behind-rewriter/SparseFuncAssembler/changes-properties
// RUN: rollfuzz opt -- --sparse-assembler %s
// The pattern makes its function private, and removes an attribute, outside
// `modifyOpInPlace`.
#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%t: tensor<5xi16, #list>) {
  return
}
func.func @g(%t: tensor<5xi16, #list>) attributes {llvm.emit_c_interface} {
  return
}
