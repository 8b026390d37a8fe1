// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// A definite failure of the matcher ends the script.

module attributes {transform.with_named_sequence} {
  transform.named_sequence @not_a_matcher(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    // expected-error @below {{expected operations in the match part to implement MatchOpInterface}}
    transform.annotate %op "seen" : !transform.any_op
    transform.yield %op : !transform.any_op
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %found = transform.collect_matching @not_a_matcher in %root : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %root, "not reached" : !transform.any_op
    transform.yield
  }
}
