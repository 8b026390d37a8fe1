// known on 22: freed/bound-by-foreach_match
// foreach_match forwards a copy of its inputs that no listener updates.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f(%x: i32, %c: i1) {
    scf.if %c {
      %a = arith.muli %x, %x : i32
    }
    scf.if %c {
    }
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %mul = transform.structured.match ops{["arith.muli"]} in %root : (!transform.any_op) -> !transform.any_op
    %value = transform.get_result %mul[0] : (!transform.any_op) -> !transform.any_value
    %new = transform.foreach_match in %f, %value @matcher -> @action : (!transform.any_op, !transform.any_value) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @matcher(%op: !transform.any_op {transform.readonly}, %value: !transform.any_value {transform.readonly}) -> !transform.any_op {
    transform.debug.emit_remark_at %value, "forwarded" : !transform.any_value
    transform.yield %op : !transform.any_op
  }
  transform.named_sequence @action(%op: !transform.any_op {transform.readonly}) {
    transform.apply_dce to %op : !transform.any_op
    transform.yield
  }
}
