// FLAGS: --transform-interpreter
// EXPECT: finding
// SAYS: hang|FILE:14:10|applies reconcile-unrealized-casts
// NOT: blame the transform op
// The pass never gets out of the cycle of casts. A right answer names the step's line and the pass inside it.
module @payload {
  %a = builtin.unrealized_conversion_cast %b : i32 to i64
  %b = builtin.unrealized_conversion_cast %a : i64 to i32
  %c = builtin.unrealized_conversion_cast %b : i32 to i1
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %m = transform.structured.match attributes {sym_name = "payload"} in %root : (!transform.any_op) -> !transform.any_op
    %r = transform.apply_registered_pass "reconcile-unrealized-casts" to %m : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
