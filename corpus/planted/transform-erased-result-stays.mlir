// shows sanity/expected-no-mapping-to-old-results/in-apply_dce
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x9 = arith.subi %x0, %x0 : i32
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o29 = transform.structured.match ops{["arith.muli", "arith.subi", "scf.if", "scf.for", "func.call", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %o31 = transform.foreach %o29 : !transform.any_op -> !transform.any_op {
    ^bb0(%s30: !transform.any_op):
      %v32 = transform.get_result %s30[all] : (!transform.any_op) -> !transform.any_value
      %f33 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_dce to %f33 : !transform.any_op
      transform.yield %o29 : !transform.any_op
    }
    transform.yield
  }
}
