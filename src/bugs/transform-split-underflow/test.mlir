// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// The overflow result is empty if there is too little payload to reach it.

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %first, %rest = "transform.split_handle"(%root) <{fail_on_payload_too_small = false, overflow_result = 1}>
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %one = transform.num_associations %first : (!transform.any_op) -> !transform.param<i64>
    // expected-remark @below {{1 : i64}}
    transform.debug.emit_param_as_remark %one : !transform.param<i64>
    %zero = transform.num_associations %rest : (!transform.any_op) -> !transform.param<i64>
    // expected-remark @below {{0 : i64}}
    transform.debug.emit_param_as_remark %zero : !transform.param<i64>
    transform.yield
  }
}
