// known on 22: sanity/results-unset/collect-from-no-root
// collect_matching sets its results inside the loop over its roots, so with an
// empty handle it sets none.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %none = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %found = transform.collect_matching @any in %none : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @any(%op: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.yield %op : !transform.any_op
  }
}
