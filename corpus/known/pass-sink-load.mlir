// known on 22: pattern/behind-rewriter/SinkVectorProducerOps/changes-op-order
// RUN: rollfuzz opt -- --transform-interpreter %s
// The pattern moves ops with `Operation::moveBefore`.
func.func @f(%m: memref<8xi8>, %i: index, %x: i8) -> (vector<2xi8>, i8) {
  %v = vector.load %m[%i] : memref<8xi8>, vector<2xi8>
  %y = arith.muli %x, %x : i8
  %w = arith.muli %v, %v : vector<2xi8>
  return %w, %y : vector<2xi8>, i8
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f {
      transform.apply_patterns.x86vector.sink_vector_producer_ops
    } : !transform.any_op
    transform.yield
  }
}
