// known on 22: invalidated/use-not-rejected/by-yield
// The expensive checks do not look at a yield, which so turns an invalidated
// handle into a valid one.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f(%x: i32) {
    %a = arith.muli %x, %x : i32
    %b = arith.addi %x, %x : i32
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %add = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    %kept = transform.sequence %root : !transform.any_op -> !transform.any_op failures(propagate) {
    ^bb0(%top: !transform.any_op):
      %new = transform.apply_registered_pass "cse" to %f : (!transform.any_op) -> !transform.any_op
      transform.yield %add : !transform.any_op
    }
    transform.debug.emit_remark_at %kept, "kept" : !transform.any_op
    transform.yield
  }
}
