// known on 22: pattern/invalid-output/in-transform-interpreter/test_produce_invalid_ir/fail_to_verify-is-set
// RUN: rollfuzz opt -- --transform-interpreter %s
// A transform op of upstream's tests makes invalid IR, on purpose.
func.func @f() {
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.test_produce_invalid_ir %f : !transform.any_op
    transform.yield
  }
}
