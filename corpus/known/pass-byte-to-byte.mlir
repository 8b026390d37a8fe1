// known on 22: pattern/invalid-meanwhile/RewriteAlignedSubByteIntExt/operand-type-and-result-type-are-cast-incompatible
// known on 22: pattern/invalid-meanwhile/RewriteAlignedSubByteIntTrunc/operand-type-and-result-type-are-cast-incompatible
// RUN: rollfuzz opt -- --transform-interpreter %s
// For a type of one byte, the patterns make an extension or a truncation from
// i8 to i8.
func.func @f(%narrow: vector<4xi4>) -> vector<4xi8> {
  %r = arith.extui %narrow : vector<4xi4> to vector<4xi8>
  return %r : vector<4xi8>
}
func.func @g(%byte: vector<4xi8>) -> vector<4xi4> {
  %r = arith.trunci %byte : vector<4xi8> to vector<4xi4>
  return %r : vector<4xi4>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.vector.rewrite_narrow_types
    } : !transform.any_op
    transform.yield
  }
}
