// RUN: mlir-opt %s --transform-interpreter | FileCheck %s

// The second match is not forwarded the op that the first action erased.

// CHECK: func @first({{.*}}forwarded = 1 : i64
func.func @first(%x: i32) {
  %0 = arith.muli %x, %x : i32
  return
}
// CHECK: func private @second({{.*}}forwarded = 0 : i64
func.func private @second()

module attributes {transform.with_named_sequence} {
  transform.named_sequence @match(%op: !transform.any_op {transform.readonly}, %input: !transform.any_op {transform.readonly})
      -> (!transform.any_op, !transform.param<i64>) {
    transform.match.operation_name %op ["func.func"] : !transform.any_op
    %count = transform.num_associations %input : (!transform.any_op) -> !transform.param<i64>
    transform.yield %op, %count : !transform.any_op, !transform.param<i64>
  }

  transform.named_sequence @act(%func: !transform.any_op {transform.readonly}, %count: !transform.param<i64> {transform.readonly}) {
    transform.annotate %func "forwarded" = %count : !transform.any_op, !transform.param<i64>
    transform.apply_dce to %func : !transform.any_op
    transform.yield
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %dead = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.foreach_match in %root, %dead @match -> @act : (!transform.any_op, !transform.any_op) -> !transform.any_op
    transform.yield
  }
}
