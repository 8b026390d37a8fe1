// shows scope/entry-in-other-frame/op
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o17 = transform.structured.match ops{["arith.muli", "arith.subi", "arith.mulsi_extended", "scf.if", "scf.for", "func.call", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %o27, %v28 = transform.foreach %o17 : !transform.any_op -> !transform.any_op, !transform.any_value {
    ^bb0(%t26: !transform.any_op):
      %v33 = transform.get_operand %o17[all] : (!transform.any_op) -> !transform.any_value
      transform.yield %o17, %v33 : !transform.any_op, !transform.any_value
    }
    transform.sequence %o17, %v28 : (!transform.any_op, !transform.any_value) failures(propagate) {
    ^bb0(%o36: !transform.any_op, %v37: !transform.any_value):
      transform.yield
    }
    transform.yield
  }
}
