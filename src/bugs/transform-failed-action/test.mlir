// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// An action fails after it has erased the op that was matched.

func.func @dead_op(%x: i32) {
  // expected-note @below {{when applied to this matching payload}}
  %0 = arith.muli %x, %x : i32
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @match(%op: !transform.any_op {transform.readonly}) -> !transform.any_op {
    transform.match.operation_name %op ["arith.muli"] : !transform.any_op
    transform.yield %op : !transform.any_op
  }

  // expected-note @below {{failed action: wrong operation name}}
  transform.named_sequence @erase_and_fail(%op: !transform.any_op {transform.readonly}) {
    %func = transform.get_parent_op %op : (!transform.any_op) -> !transform.any_op
    transform.apply_dce to %func : !transform.any_op
    transform.match.operation_name %func ["func.call"] : !transform.any_op
    transform.yield
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    // expected-error @below {{actions failed}}
    transform.foreach_match in %root @match -> @erase_and_fail : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
