// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// Yielding a handle is a use of it.

// expected-note @below {{ancestor payload op}}
func.func @nested_op(%x: i32) {
  // expected-note @below {{nested payload op}}
  %0 = arith.muli %x, %x : i32
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @fail(%top: !transform.any_op {transform.readonly}) -> !transform.any_op {
    %op = transform.structured.match ops{["arith.muli"]} in %top : (!transform.any_op) -> !transform.any_op
    %func = transform.get_parent_op %op : (!transform.any_op) -> !transform.any_op
    %new = transform.apply_registered_pass "loop-invariant-code-motion" to %func : (!transform.any_op) -> !transform.any_op
    transform.match.operation_name %new ["func.call"] : !transform.any_op
    transform.yield %op : !transform.any_op
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    // After a failure the yield may not be reached, and forwards nothing.
    %none = transform.include @fail failures(suppress) (%root) : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %none, "forwarded" : !transform.any_op
    // expected-note @below {{handle to invalidated ops}}
    %op = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    %yielded = transform.sequence %root : !transform.any_op -> !transform.any_op failures(propagate) {
    ^bb0(%top: !transform.any_op):
      %func = transform.structured.match ops{["func.func"]} in %top : (!transform.any_op) -> !transform.any_op
      // expected-note @below {{invalidated by this transform op that consumes its operand #0}}
      %new = transform.apply_registered_pass "cse" to %func : (!transform.any_op) -> !transform.any_op
      // expected-error @below {{op uses a handle invalidated by a previously executed transform op}}
      transform.yield %op : !transform.any_op
    }
    transform.yield
  }
}
