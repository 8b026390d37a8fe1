// known on 22: sanity/use-after-free/failed-action-erased-its-match
// An action erases the matched op and fails silenceably, here for want of a
// replacement. foreach_match then asks that op for its location.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = scf.if %c -> (i32) {
      scf.yield %x0 : i32
    } else {
      %x3 = scf.for %x4 = %x0 to %x0 step %n iter_args(%x5 = %x0) -> (i32) : i32 {
        scf.yield %x0 : i32
      }
      scf.yield %x3 : i32
    }
    %x7 = arith.constant 1 : i32
    %x8 = arith.subi %x0, %x2 : i32
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f34 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %o19 = transform.structured.match ops{["arith.addi", "arith.constant", "scf.if"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.foreach %f34 : !transform.any_op {
    ^bb0(%s35: !transform.any_op):
      %o36 = transform.split_handle %o19 {overflow_result = 0} : (!transform.any_op) -> (!transform.any_op)
      %f42 = transform.foreach_match flatten_results in %f34 @matcher38 -> @action40 : (!transform.any_op) -> (!transform.any_op)
      transform.yield
    }
    transform.yield
  }
  transform.named_sequence @matcher38(%s39: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.yield %s39 : !transform.any_op
  }
  transform.named_sequence @action40(%s41: !transform.any_op {transform.readonly}) {
    transform.apply_patterns to %s41 { transform.apply_patterns.canonicalization } : !transform.any_op
    transform.yield
  }
}
