// known on 22: freed/returned-by-foreach_match
// foreach_match gathers what its actions yield in a list that no listener
// updates, and a later action erases one of those ops.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %i7 = arith.index_cast %x0 : i32 to index
    %x8 = scf.if %c -> (i32) {
      %i11 = arith.subi %i7, %i7 : index
      scf.yield %x0 : i32
    } else {
      scf.yield %x0 : i32
    }
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f18 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %f26, %o27 = transform.foreach_match flatten_results in %f18 @matcher20 -> @action22 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.foreach %o27 : !transform.any_op {
    ^bb0(%s31: !transform.any_op):
      transform.yield
    }
    transform.yield
  }
  transform.named_sequence @matcher20(%s21: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.yield %s21 : !transform.any_op
  }
  transform.named_sequence @action22(%s23: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.apply_dce to %s23 : !transform.any_op
    transform.yield %s23 : !transform.any_op
  }
}
