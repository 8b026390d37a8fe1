// shows sanity/the-region-scope-is-already-present/in-foreach
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x9 = arith.constant 0 : i32
    %x10 = arith.constant 2 : i32
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o12 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.for", "func.call"]} in %root : (!transform.any_op) -> !transform.any_op
    %o14 = transform.foreach %o12 : !transform.any_op -> !transform.any_op {
    ^bb0(%s15: !transform.any_op):
      transform.yield %o12 : !transform.any_op
    }
    transform.yield
  }
}
