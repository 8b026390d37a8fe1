// known on 22: sanity/results-set-twice/collect-from-several-roots
// collect_matching sets its results inside the loop over its roots, and a
// result may be set only once.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @f()
  func.func private @g()
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %both = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %found = transform.collect_matching @any in %both : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @any(%op: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.yield %op : !transform.any_op
  }
}
