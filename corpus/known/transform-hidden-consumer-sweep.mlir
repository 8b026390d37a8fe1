// known on 22: invalidated/read-by-checks/consumed-behind-isolation
// The same unmarked handle as in transform-hidden-consumer is read by the
// expensive checks themselves, when any other handle is consumed.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x3 = arith.muli %x0, %x0 : i32
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o7 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.subi", "arith.index_cast", "func.call", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %o18 = transform.include @callee8 failures(propagate) (%o7, %o7) : (!transform.any_op, !transform.any_op) -> (!transform.any_op)
    %v21 = transform.get_result %o18[all] : (!transform.any_op) -> !transform.any_value
    %o45 = transform.foreach_match flatten_results in %o18, %v21 @matcher22 -> @action25, @matcher30 -> @action33 : (!transform.any_op, !transform.any_value) -> (!transform.any_op)
    transform.yield
  }
  transform.named_sequence @callee8(%o9: !transform.any_op {transform.readonly}, %o10: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    %f14 = transform.get_parent_op %o9 {allow_empty_results, deduplicate, op_name = "func.func"} : (!transform.any_op) -> !transform.any_op
    %t15 = transform.merge_handles deduplicate %f14 : !transform.any_op
    %f16 = transform.apply_registered_pass "cse" to %f14 : (!transform.any_op) -> !transform.any_op
    transform.yield %t15 : !transform.any_op
  }
  transform.named_sequence @matcher22(%s23: !transform.any_op {transform.readonly}, %v24: !transform.any_value {transform.readonly}) -> (!transform.any_op, !transform.any_value) {
    transform.yield %s23, %v24 : !transform.any_op, !transform.any_value
  }
  transform.named_sequence @action25(%s26: !transform.any_op {transform.readonly}, %v27: !transform.any_value {transform.readonly}) {
    transform.yield
  }
  transform.named_sequence @matcher30(%s31: !transform.any_op {transform.readonly}, %v32: !transform.any_value {transform.readonly}) -> (!transform.any_op, !transform.any_value) {
    transform.yield %s31, %v32 : !transform.any_op, !transform.any_value
  }
  transform.named_sequence @action33(%s34: !transform.any_op {transform.readonly}, %v35: !transform.any_value {transform.readonly}) {
    transform.yield
  }
}
