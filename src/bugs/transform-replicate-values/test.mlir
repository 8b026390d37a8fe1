// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// A value handle is replicated as an op handle is.

func.func @two_products(%x: i32) {
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %ops = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    %values = transform.get_result %ops[0] : (!transform.any_op) -> !transform.any_value
    %copies = transform.replicate num(%ops) %values : !transform.any_op, !transform.any_value
    %count = transform.num_associations %copies : (!transform.any_value) -> !transform.param<i64>
    // expected-remark @below {{4 : i64}}
    transform.debug.emit_param_as_remark %count : !transform.param<i64>
    transform.yield
  }
}
