// shows model/no-entry/param
// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o5 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.constant", "scf.if", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %f9 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %p11 = transform.num_associations %o5 : (!transform.any_op) -> !transform.param<i64>
    %o32, %o33 = transform.alternatives %f9 : !transform.any_op -> !transform.any_op, !transform.any_op {
    ^bb0(%f34: !transform.any_op):
      transform.yield %f34, %f34 : !transform.any_op, !transform.any_op
    }, {
    ^bb0(%f73: !transform.any_op):
      transform.yield %f73, %f73 : !transform.any_op, !transform.any_op
    }
    transform.debug.emit_param_as_remark %p11 : !transform.param<i64>
    transform.yield
  }
}
