// known on 22: pattern/behind-rewriter/FoldDuplicateShardOp/changes-operand
// RUN: rollfuzz opt -- --canonicalize %s
// The pattern assigns its op's operand outside `modifyOpInPlace`.
shard.grid @g(shape = 2)
func.func @f() -> (tensor<4xi8>, tensor<4xi8>) {
  %t = tensor.empty() : tensor<4xi8>
  %whole = shard.sharding @g split_axes = [[]] : !shard.sharding
  %split = shard.sharding @g split_axes = [[0]] : !shard.sharding
  %a = shard.shard %t to %whole : tensor<4xi8>
  %b = shard.shard %t to %split : tensor<4xi8>
  return %a, %b : tensor<4xi8>, tensor<4xi8>
}
