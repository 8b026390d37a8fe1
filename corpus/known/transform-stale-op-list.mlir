// known on 23: sanity/freed-nested-op/kept-for-next-round
// apply_patterns lists the ops in a target that is not isolated only once. After
// CSE has erased one, it gives the greedy driver the same list again.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f(%n: i32) -> i32 {
    %last = scf.for %i = %n to %n step %n iter_args(%sum = %n) -> (i32) : i32 {
      %square = arith.muli %i, %i : i32
      %same = arith.muli %i, %i : i32
      %next = arith.addi %square, %same : i32
      scf.yield %next : i32
    }
    return %last : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %for = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %for {} {apply_cse} : !transform.any_op
    transform.yield
  }
}
