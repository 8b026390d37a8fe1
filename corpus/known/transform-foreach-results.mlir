// known on 22: freed/returned-by-foreach
// foreach gathers what it yields in a list that no listener updates, and a
// later iteration erases one of those ops.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f(%x: i32, %c: i1) {
    scf.if %c {
      %a = arith.muli %x, %x : i32
    }
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %ops = transform.structured.match ops{["arith.muli", "scf.if"]} in %root : (!transform.any_op) -> !transform.any_op
    %all = transform.foreach %ops : !transform.any_op -> !transform.any_op {
    ^bb0(%op: !transform.any_op):
      transform.apply_dce to %op : !transform.any_op
      transform.yield %op : !transform.any_op
    }
    transform.debug.emit_remark_at %all, "kept" : !transform.any_op
    transform.yield
  }
}
