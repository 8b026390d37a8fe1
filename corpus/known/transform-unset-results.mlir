// known on 22: model/no-entry/step-rejected-for-repeats
// The expensive checks fail a step silenceably for consuming an op twice, and
// return before its results are set.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f(%x: i32) {
    %a = arith.muli %x, %x : i32
    %b = arith.addi %x, %x : i32
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.sequence %f : !transform.any_op failures(suppress) {
    ^bb0(%once: !transform.any_op):
      %twice = transform.merge_handles %once, %once : !transform.any_op
      %new = transform.apply_registered_pass "cse" to %twice : (!transform.any_op) -> !transform.any_op
      transform.debug.emit_remark_at %new, "new" : !transform.any_op
    }
    transform.yield
  }
}
