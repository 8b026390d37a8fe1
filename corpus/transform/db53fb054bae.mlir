// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %t3 = transform.merge_handles deduplicate %root : !transform.any_op
    %f4 = transform.apply_registered_pass "cse" to %t3 : (!transform.any_op) -> !transform.any_op
    %o5 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.mulsi_extended", "scf.for", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    %o9 = transform.foreach %f4 : !transform.any_op -> !transform.any_op {
    ^bb0(%s10: !transform.any_op):
      %o11 = transform.collect_matching @matcher7 in %s10 : (!transform.any_op) -> !transform.any_op
      transform.yield %o11 : !transform.any_op
    }
    %p12 = transform.num_associations %o5 : (!transform.any_op) -> !transform.param<i64>
    transform.match.param.cmpi gt %p12, %p12 : !transform.param<i64>
    transform.apply_dce to %f4 : !transform.any_op
    transform.yield
  }
  transform.named_sequence @matcher7(%s6: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.match.operation_name %s6 ["arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.if", "func.call", "builtin.unrealized_conversion_cast"] : !transform.any_op
    %p8 = transform.num_associations %s6 : (!transform.any_op) -> !transform.param<i64>
    transform.yield %s6 : !transform.any_op
  }
}
