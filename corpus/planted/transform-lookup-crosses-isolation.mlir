// shows lookup/crosses-isolation/op
// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o17 = transform.structured.match ops{["arith.muli", "arith.subi", "arith.mulsi_extended", "scf.if", "scf.for", "func.call", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.include @callee23 failures(propagate) (%o17, %o17) : (!transform.any_op, !transform.any_op) -> ()
    transform.yield
  }
  transform.named_sequence @callee23(%o24: !transform.any_op {transform.readonly}, %o25: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}
