// known on 22: sanity/freed-target/erased-by-its-own-patterns
// When the ops nested in a target lie in several regions, the greedy driver may
// erase the target itself. apply_patterns then reports a failure at it.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f(%c: i1, %x: i32) {
    %same = scf.if %c -> (i32) {
      scf.yield %x : i32
    } else {
      %square = arith.muli %x, %x : i32
      %index = arith.index_cast %square : i32 to index
      scf.yield %x : i32
    }
    %user = arith.muli %same, %x : i32
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %if = transform.structured.match ops{["scf.if"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %if { transform.apply_patterns.canonicalization } {max_num_rewrites = 1} : !transform.any_op
    transform.yield
  }
}
