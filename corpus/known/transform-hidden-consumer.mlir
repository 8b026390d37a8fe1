// known on 22: invalidated/use-not-rejected/consumed-behind-isolation
// Invalidation stops at the callee's isolated region, so the expensive checks
// let the caller use a handle whose op a consumer has freed.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f9(%c: i1, %n: i32, %x8: i32) -> i32 {
    %x11, %x12 = arith.mulsi_extended %x8, %x8 : i32
    return %x8 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o13 = transform.structured.match ops{["arith.muli", "arith.constant", "arith.mulsi_extended", "func.call", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    %o21, %o22 = transform.foreach_match flatten_results in %o13 @matcher15 -> @action17 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.include @callee23 failures(suppress) (%o21) : (!transform.any_op) -> ()
    %t29 = transform.merge_handles deduplicate %o21 : !transform.any_op
    transform.yield
  }
  transform.named_sequence @matcher15(%s16: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.yield %s16 : !transform.any_op
  }
  transform.named_sequence @action17(%s18: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.yield %s18 : !transform.any_op
  }
  transform.named_sequence @callee23(%o24: !transform.any_op {transform.readonly}) {
    %f26 = transform.get_parent_op %o24 {allow_empty_results, deduplicate, op_name = "func.func"} : (!transform.any_op) -> !transform.any_op
    %f28 = transform.apply_registered_pass "cse" to %f26 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
