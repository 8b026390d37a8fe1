// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f19(%c: i1, %n: i32, %x18: i32) -> i32 {
    %x26 = arith.muli %x18, %x18 : i32
    %x20 = arith.subi %x18, %x18 : i32
    %x21 = arith.constant 1 : i32
    return %x21 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o11 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.subi", "arith.constant", "arith.index_cast", "scf.if", "scf.for", "func.call", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %o11, "here" : !transform.any_op
    %f39 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t40 = transform.merge_handles deduplicate %f39 : !transform.any_op
    %f55, %o56, %v57 = transform.foreach_match restrict_root flatten_results in %t40 @matcher42 -> @action44 : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_value)
    %v27 = transform.get_result %o11[all] : (!transform.any_op) -> !transform.any_value
    %o12, %o13 = "transform.split_handle"(%o11) <{fail_on_payload_too_small = false}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %f15 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f15 { transform.apply_patterns.canonicalization } : !transform.any_op
    %p16 = transform.num_associations %o13 : (!transform.any_op) -> !transform.param<i64>
    transform.foreach %o13 : !transform.any_op {
    ^bb0(%s28: !transform.any_op):
      %f29, %f30 = "transform.split_handle"(%f15) <{overflow_result = 0}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      transform.yield
    }
    %o31 = transform.structured.match ops{["arith.addi", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "func.call", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    %w32 = transform.merge_handles deduplicate %v27 : !transform.any_value
    transform.include @callee33 failures(suppress) (%w32, %f15) : (!transform.any_value, !transform.any_op) -> ()
    %p17 = transform.replicate num(%o12) %p16 : !transform.any_op, !transform.param<i64>
    transform.apply_cse to %f15 : !transform.any_op
    transform.debug.emit_param_as_remark %p16 : !transform.param<i64>
    transform.yield
  }
  transform.named_sequence @callee33(%v34: !transform.any_value {transform.consumed}, %f35: !transform.any_op {transform.readonly}) {
    %t36 = transform.merge_handles deduplicate %f35 : !transform.any_op
    %f37 = transform.apply_registered_pass "cse" to %t36 : (!transform.any_op) -> !transform.any_op
    transform.annotate %f35 "mark1" : !transform.any_op
    %p38 = transform.num_associations %f37 : (!transform.any_op) -> !transform.param<i64>
    transform.match.param.cmpi le %p38, %p38 : !transform.param<i64>
    transform.yield
  }
  transform.named_sequence @matcher42(%s41: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.match.operation_name %s41 ["arith.addi", "arith.muli", "arith.mulsi_extended", "scf.for", "func.call", "llvm.add"] : !transform.any_op
    %v43 = transform.get_result %s41[all] : (!transform.any_op) -> !transform.any_value
    transform.yield %s41 : !transform.any_op
  }
  transform.named_sequence @action44(%s45: !transform.any_op {transform.readonly}) -> (!transform.any_op, !transform.any_value) {
    transform.debug.emit_remark_at %s45, "here" : !transform.any_op
    %o46 = transform.structured.match ops{["arith.addi", "arith.constant", "arith.mulsi_extended", "scf.if", "scf.for", "func.call"]} in %s45 : (!transform.any_op) -> !transform.any_op
    %o48, %o49 = transform.sequence %s45 : !transform.any_op -> !transform.any_op, !transform.any_op failures(suppress) {
    ^bb0(%s47: !transform.any_op):
      transform.apply_patterns to %s47 {} : !transform.any_op
      %t50 = transform.merge_handles %s47 : !transform.any_op
      %t51 = transform.merge_handles %s45 : !transform.any_op
      transform.yield %t50, %t51 : !transform.any_op, !transform.any_op
    }
    %t52 = transform.merge_handles %o49 : !transform.any_op
    %v53 = transform.get_result %o49[all] : (!transform.any_op) -> !transform.any_value
    %w54 = transform.merge_handles %v53 : !transform.any_value
    transform.yield %t52, %w54 : !transform.any_op, !transform.any_value
  }
}
