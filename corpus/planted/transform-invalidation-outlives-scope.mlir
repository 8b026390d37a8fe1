// shows invalidated/wrongly/op
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x3 = scf.if %c -> (i32) {
      %x4, %x5 = arith.mulsi_extended %x0, %x0 : i32
      scf.yield %x0 : i32
    } else {
      scf.yield %x0 : i32
    }
    %x6, %x7 = arith.mulsi_extended %x0, %x0 : i32
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o22 = transform.structured.match ops{["arith.mulsi_extended", "scf.for", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.foreach %o22 : !transform.any_op {
    ^bb0(%s24: !transform.any_op):
      %f33 = transform.foreach_match flatten_results in %o22 @matcher27 -> @action29 : (!transform.any_op) -> (!transform.any_op)
      transform.yield
    }
    transform.yield
  }
  transform.named_sequence @matcher27(%s28: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.yield %s28 : !transform.any_op
  }
  transform.named_sequence @action29(%s30: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}
