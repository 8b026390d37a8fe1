// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// Consuming a value handle invalidates it even if it is empty.

module attributes {transform.with_named_sequence} {
  // expected-warning @below {{is not consumed in the body}}
  transform.named_sequence @consume(%value: !transform.any_value {transform.consumed}) {
    transform.yield
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %none = transform.get_result %root[all] : (!transform.any_op) -> !transform.any_value
    // expected-note @below {{invalidated by this transform op that consumes its operand #0}}
    transform.include @consume failures(propagate) (%none) : (!transform.any_value) -> ()
    // expected-error @below {{op uses a handle associated with empty payload and invalidated}}
    transform.debug.emit_remark_at %none, "not reached" : !transform.any_value
    transform.yield
  }
}
