// known on 22: pattern/behind-rewriter/FoldConvertIntoProducer/erases-op
// RUN: rollfuzz opt -- --pre-sparsification-rewrite %s
// The pattern erases its op with `Operation::erase`.
#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%x: i16) -> tensor<5xi16, #list> {
  %e = tensor.empty() : tensor<5xi16>
  %d = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%e : tensor<5xi16>) {
  ^bb0(%old: i16):
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i16
    linalg.yield %n : i16
  } -> tensor<5xi16>
  %s = sparse_tensor.convert %d : tensor<5xi16> to tensor<5xi16, #list>
  return %s : tensor<5xi16, #list>
}
