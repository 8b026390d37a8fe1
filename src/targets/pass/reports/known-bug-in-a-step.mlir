// FLAGS: --transform-interpreter
// EXPECT: finding
// SAYS: unreachable-user
// This is the driver's known unreachable-user, in RewriterBase::eraseOp.
func.func @f(%x: i32) {
  %r = scf.execute_region -> i32 {
    %a = arith.muli %x, %x : i32
    scf.yield %a : i32
  ^dead:
    scf.yield %a : i32
  }
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_dce to %f : !transform.any_op
    transform.yield
  }
}
