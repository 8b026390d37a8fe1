// known on 22: invalidated/use-not-rejected/empty-value-handle
// The expensive checks reach a consumed value handle only through its values,
// so they let an empty one be used after it has lost its entry.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %none = transform.get_result %root[all] : (!transform.any_op) -> !transform.any_value
    transform.include @consumer failures(propagate) (%none) : (!transform.any_value) -> ()
    transform.debug.emit_remark_at %none, "none" : !transform.any_value
    transform.yield
  }
  transform.named_sequence @consumer(%value: !transform.any_value {transform.consumed}) {
    transform.yield
  }
}
