// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// A callee invalidates its caller's handles to the payload that it consumes.

// expected-note @below {{ancestor payload op}}
func.func @nested_op(%x: i32) {
  // expected-note @below {{nested payload op}}
  %0 = arith.muli %x, %x : i32
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @run_cse(%top: !transform.any_op {transform.readonly}) {
    %func = transform.structured.match ops{["func.func"]} in %top : (!transform.any_op) -> !transform.any_op
    // expected-note @below {{invalidated by this transform op that consumes its operand #0}}
    %new = transform.apply_registered_pass "cse" to %func : (!transform.any_op) -> !transform.any_op
    transform.yield
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    // expected-note @below {{handle to invalidated ops}}
    %op = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.include @run_cse failures(propagate) (%root) : (!transform.any_op) -> ()
    // expected-error @below {{op uses a handle invalidated by a previously executed transform op}}
    %count = transform.num_associations %op : (!transform.any_op) -> !transform.param<i64>
    transform.yield
  }
}
