// known on 22: freed/block-argument/never-tracked
// The tracking listener drops an erased op's results from value handles, but
// not the arguments of its blocks.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f(%x: i32) {
    scf.for %i = %x to %x step %x : i32 {
      %a = arith.addi %i, %i : i32
    }
    return
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %add = transform.structured.match ops{["arith.addi"]} in %root : (!transform.any_op) -> !transform.any_op
    %counter = transform.get_operand %add[0] : (!transform.any_op) -> !transform.any_value
    transform.apply_dce to %f : !transform.any_op
    transform.debug.emit_remark_at %counter, "kept" : !transform.any_value
    transform.yield
  }
}
