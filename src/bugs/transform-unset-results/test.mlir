// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// An op that is rejected for consuming a payload op twice has empty results.

func.func private @target()

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.sequence %func : !transform.any_op failures(suppress) {
    ^bb0(%once: !transform.any_op):
      %twice = transform.merge_handles %once, %once : !transform.any_op
      %result = transform.apply_registered_pass "cse" to %twice : (!transform.any_op) -> !transform.any_op
      %count = transform.num_associations %result : (!transform.any_op) -> !transform.param<i64>
      // expected-remark @below {{0 : i64}}
      transform.debug.emit_param_as_remark %count : !transform.param<i64>
    }
    transform.yield
  }
}
