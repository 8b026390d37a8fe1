// shows reuse-twin/transform-output
// FLAGS: --transform-interpreter
// REUSE: one-class 0
module attributes {transform.with_named_sequence} {
  func.func @f(%x: i32) -> i32 {
    %a = arith.addi %x, %x : i32
    %b = arith.addi %a, %a : i32
    %dead0 = arith.muli %x, %x : i32
    %dead1 = arith.muli %x, %x : i32
    %dead2 = arith.muli %x, %x : i32
    return %b : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_dce to %f : !transform.any_op
    transform.alternatives %f : !transform.any_op {
    ^bb0(%copy: !transform.any_op):
      %all = transform.structured.match in %copy : (!transform.any_op) -> !transform.any_op
      %adds = transform.select "arith.addi" in %all : (!transform.any_op) -> !transform.any_op
      transform.debug.emit_remark_at %adds, "here" : !transform.any_op
    }
    transform.yield
  }
}
