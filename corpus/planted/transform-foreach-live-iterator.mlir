// shows model/wrong-op/set-by-foreach
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f(%x: i32) -> i32 {
    %dead = arith.addi %x, %x : i32
    %a = arith.addi %x, %x : i32
    %b = arith.addi %a, %a : i32
    return %b : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %ops = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.foreach %ops : !transform.any_op {
    ^bb0(%op: !transform.any_op):
      transform.debug.emit_remark_at %op, "visit" : !transform.any_op
      transform.apply_dce to %f : !transform.any_op
    }
    transform.yield
  }
}
