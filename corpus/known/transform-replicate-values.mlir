// known on 22: sanity/expected-param-type/in-replicate
// The verifier lets replicate take a value handle, which it then reads as a
// parameter.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %values = transform.get_result %root[all] : (!transform.any_op) -> !transform.any_value
    %copies = transform.replicate num(%root) %values : !transform.any_op, !transform.any_value
    transform.yield
  }
}
