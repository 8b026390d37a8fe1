// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.subi %x0, %x0 : i32
    %x3 = scf.for %x4 = %x0 to %x0 step %n iter_args(%x5 = %x2) -> (i32) : i32 {
      scf.yield %x4 : i32
    }
    %x6 = scf.for %x7 = %x3 to %x0 step %n iter_args(%x8 = %x0) -> (i32) : i32 {
      scf.yield %x3 : i32
    }
    %x9 = arith.constant 2 : i32
    %x10 = scf.if %c -> (i32) {
      func.call @sink(%x6) : (i32) -> ()
      scf.yield %x9 : i32
    } else {
      scf.yield %x3 : i32
    }
    return %x3 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o11 = transform.structured.match ops{["arith.muli", "arith.subi", "arith.constant", "arith.index_cast", "scf.if", "scf.for", "func.call", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %o12 = transform.replicate num(%o11) %o11 : !transform.any_op, !transform.any_op
    transform.foreach %o12 : !transform.any_op {
    ^bb0(%s13: !transform.any_op):
      %v14 = transform.get_operand %s13[all] : (!transform.any_op) -> !transform.any_value
      %f15 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_dce to %f15 : !transform.any_op
      transform.yield
    }
    %v16 = transform.get_result %o11[all] : (!transform.any_op) -> !transform.any_value
    transform.debug.emit_remark_at %o12, "here" : !transform.any_op
    transform.yield
  }
}
