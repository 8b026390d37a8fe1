// known on 22: pattern/behind-rewriter/RemoveUnusedLvlCrds/erases-argument
// RUN: rollfuzz opt --force -- --lower-sparse-iteration-to-scf %s
// The pattern erases a block's argument, which no undo of a modification brings
// back.
#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%t: tensor<5xi16, #list>) {
  %space = sparse_tensor.extract_iteration_space %t lvls = 0 : tensor<5xi16, #list> -> !sparse_tensor.iter_space<#list, lvls = 0>
  sparse_tensor.iterate %it in %space at(%unused) : !sparse_tensor.iter_space<#list, lvls = 0> {
  }
  return
}
