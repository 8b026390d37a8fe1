// FLAGS: --transform-interpreter
// REUSE: one-class 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.subi %x0, %x0 : i32
    %x4 = arith.muli %x0, %x0 : i32
    %x5 = arith.subi %x2, %x0 : i32
    %x6 = arith.subi %x2, %x0 : i32
    return %x0 : i32
  }
  func.func @f8(%c: i1, %n: i32, %x7: i32) -> i32 {
    %x9 = arith.addi %x7, %x7 : i32
    %x10 = arith.muli %x7, %x7 : i32
    %x11 = arith.muli %x7, %x7 : i32
    %x12 = scf.if %c -> (i32) {
      scf.yield %x11 : i32
    } else {
      %x13 = arith.subi %x11, %x10 : i32
      %x14 = arith.subi %x11, %x10 : i32
      %x15 = arith.addi %x10, %x7 : i32
      scf.yield %x10 : i32
    }
    %x31 = scf.if %c -> (i32) {
      %x32 = scf.if %c -> (i32) {
        scf.yield %x12 : i32
      } else {
        scf.yield %x11 : i32
      }
      scf.yield %x7 : i32
    } else {
      scf.yield %x11 : i32
    }
    return %x7 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o36 = transform.structured.match ops{["arith.subi", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.if", "scf.for", "func.call"]} in %root : (!transform.any_op) -> !transform.any_op
    %f16 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %p23 = transform.foreach %f16 : !transform.any_op -> !transform.param<i64> {
    ^bb0(%s24: !transform.any_op):
      %v37 = transform.get_result %f16[all] : (!transform.any_op) -> !transform.any_value
      %y38 = transform.get_type elemental %v37 : (!transform.any_value) -> !transform.any_param
      %o39 = transform.select "arith.mulsi_extended" in %f16 : (!transform.any_op) -> !transform.any_op
      %t40 = transform.cast %o39 : !transform.any_op to !transform.op<"arith.mulsi_extended">
      %o41 = transform.cast %t40 : !transform.op<"arith.mulsi_extended"> to !transform.any_op
      %o42 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.index_cast", "scf.for", "func.call", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
      %p25 = transform.collect_matching @matcher18 in %s24 : (!transform.any_op) -> !transform.param<i64>
      transform.yield %p25 : !transform.param<i64>
    }
    transform.debug.emit_param_as_remark %p23 : !transform.param<i64>
    transform.foreach %p23 : !transform.param<i64> {
    ^bb0(%p26: !transform.param<i64>):
      %o27 = transform.structured.match ops{["arith.mulsi_extended", "scf.if", "scf.for", "func.call", "llvm.add", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
      %v28 = transform.get_operand %f16[all] : (!transform.any_op) -> !transform.any_value
      transform.yield
    }
    transform.annotate %f16 "mark1" = %p23 : !transform.any_op, !transform.param<i64>
    %p29 = "transform.split_handle"(%p23) <{overflow_result = 0}> : (!transform.param<i64>) -> (!transform.param<i64>)
    transform.debug.emit_remark_at %f16, "here" : !transform.any_op
    %v30 = transform.get_result %f16[all] : (!transform.any_op) -> !transform.any_value
    transform.yield
  }
  transform.named_sequence @matcher18(%s17: !transform.any_op {transform.readonly}) -> (!transform.param<i64>) {
    %v19 = transform.get_operand %s17[except(0)] : (!transform.any_op) -> !transform.any_value
    %o20 = transform.get_defining_op %v19 : (!transform.any_value) -> !transform.any_op
    %o21 = "transform.get_parent_op"(%o20) <{allow_empty_results, op_name = "scf.for"}> : (!transform.any_op) -> !transform.any_op
    %p22 = transform.num_associations %s17 : (!transform.any_op) -> !transform.param<i64>
    transform.yield %p22 : !transform.param<i64>
  }
}
