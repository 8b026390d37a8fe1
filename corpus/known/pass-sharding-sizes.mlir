// known on 22: pattern/behind-rewriter/NormalizeSharding/changes-properties
// RUN: rollfuzz opt -- --canonicalize %s
shard.grid @g(shape = 3)
func.func @f() -> !shard.sharding {
  %one = arith.constant 1 : i64
  %s = shard.sharding @g split_axes = [[0]] halo_sizes = [%one, 5] : !shard.sharding
  return %s : !shard.sharding
}
