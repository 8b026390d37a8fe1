// known on 22: sanity/smallvector-unable-to-grow/in-split_handle
// With overflow_result and fewer entities than results, split_handle reserves
// a negative size.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o40 = transform.structured.match ops{["arith.muli", "arith.mulsi_extended", "func.call", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %o68 = transform.foreach_match flatten_results in %o40 @matcher58 -> @action60 : (!transform.any_op) -> (!transform.any_op)
    %o69 = transform.split_handle %o68 {overflow_result = 0} : (!transform.any_op) -> (!transform.any_op)
    transform.yield
  }
  transform.named_sequence @matcher58(%s59: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.yield %s59 : !transform.any_op
  }
  transform.named_sequence @action60(%s61: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}
