// known on 22: sanity/empty-optional/collect-after-definite-failure
// When its matcher fails definitely, collect_matching ends the walk without
// storing the failure, and then returns the contents of an empty optional.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %found = transform.collect_matching @compare in %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @compare(%op: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    %text = transform.param.constant "text" -> !transform.any_param
    transform.match.param.cmpi eq %text, %text : !transform.any_param
    transform.yield %op : !transform.any_op
  }
}
