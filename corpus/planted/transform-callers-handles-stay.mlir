// shows freed/op/kept-after-notice
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x3 = arith.constant 1 : i32
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o5 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.constant", "arith.mulsi_extended", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %o18 = transform.sequence %o5, %o5 : (!transform.any_op, !transform.any_op) -> !transform.any_op failures(suppress) {
    ^bb0(%o16: !transform.any_op, %o17: !transform.any_op):
      %p35, %o36 = transform.include @callee19 failures(suppress) (%o5) : (!transform.any_op) -> (!transform.param<i64>, !transform.any_op)
      transform.yield %o5 : !transform.any_op
    }
    transform.yield
  }
  transform.named_sequence @callee24(%o25: !transform.any_op {transform.readonly}) {
    %f26 = transform.get_parent_op %o25 {allow_empty_results, deduplicate, op_name = "func.func"} : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %f26 : !transform.any_op
    transform.yield
  }
  transform.named_sequence @callee19(%o20: !transform.any_op {transform.readonly}) -> (!transform.param<i64>, !transform.any_op) {
    transform.include @callee24 failures(suppress) (%o20) : (!transform.any_op) -> ()
    %p32 = transform.num_associations %o20 : (!transform.any_op) -> !transform.param<i64>
    transform.yield %p32, %o20 : !transform.param<i64>, !transform.any_op
  }
}
