// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// A value handle is empty, and still usable, once its only value is erased.

func.func @dead_op(%x: i32) {
  %0 = arith.muli %x, %x : i32
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %op = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    %value = transform.get_result %op[0] : (!transform.any_op) -> !transform.any_value
    transform.apply_dce to %func : !transform.any_op
    %count = transform.num_associations %value : (!transform.any_value) -> !transform.param<i64>
    // expected-remark @below {{0 : i64}}
    transform.debug.emit_param_as_remark %count : !transform.param<i64>
    transform.yield
  }
}
