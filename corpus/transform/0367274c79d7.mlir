// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.muli %x0, %x0 : i32
    %x3 = arith.muli %x0, %x0 : i32
    %x4 = arith.addi %x0, %x2 : i32
    %x5 = scf.for %x6 = %x4 to %x3 step %n iter_args(%x7 = %x3) -> (i32) : i32 {
      %x8 = arith.constant 0 : i32
      %x9 = arith.muli %x8, %x2 : i32
      scf.yield %x9 : i32
    }
    func.call @sink(%x4) : (i32) -> ()
    %x10 = arith.addi %x0, %x0 : i32
    %x11 = arith.addi %x0, %x0 : i32
    %x12 = arith.muli %x11, %x0 : i32
    return %x12 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o11 = transform.structured.match ops{["arith.index_cast", "scf.if", "scf.for", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %o11, "here" : !transform.any_op
    %o12 = transform.select "arith.mulsi_extended" in %o11 : (!transform.any_op) -> !transform.any_op
    %t13 = transform.cast %o12 : !transform.any_op to !transform.op<"arith.mulsi_extended">
    %o14 = transform.cast %t13 : !transform.op<"arith.mulsi_extended"> to !transform.any_op
    transform.foreach %o11 : !transform.any_op {
    ^bb0(%s15: !transform.any_op):
      %o16, %o17, %o18 = "transform.split_handle"(%o11) <{fail_on_payload_too_small = false}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      transform.yield
    }
    transform.annotate %o12 "mark1" : !transform.any_op
    %f19 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t20 = transform.merge_handles deduplicate %f19 : !transform.any_op
    %v21 = transform.get_result %o11[all] : (!transform.any_op) -> !transform.any_value
    %f33 = transform.foreach_match flatten_results in %t20, %v21 @matcher24 -> @action27 : (!transform.any_op, !transform.any_value) -> (!transform.any_op)
    transform.yield
  }
  transform.named_sequence @matcher24(%s22: !transform.any_op {transform.readonly}, %v23: !transform.any_value {transform.readonly}) -> (!transform.any_op, !transform.any_value) {
    transform.match.operation_name %s22 ["arith.addi", "arith.subi", "scf.for", "llvm.mul", "builtin.unrealized_conversion_cast"] : !transform.any_op
    %f25 = "transform.get_parent_op"(%s22) <{deduplicate, isolated_from_above, op_name = "func.func"}> : (!transform.any_op) -> !transform.any_op
    %p26 = transform.num_associations %s22 : (!transform.any_op) -> !transform.param<i64>
    transform.match.param.cmpi ge %p26, %p26 : !transform.param<i64>
    transform.yield %s22, %v23 : !transform.any_op, !transform.any_value
  }
  transform.named_sequence @action27(%s28: !transform.any_op {transform.readonly}, %v29: !transform.any_value {transform.readonly}) {
    %o30 = transform.structured.match ops{["arith.muli", "arith.subi", "arith.constant", "arith.index_cast", "builtin.unrealized_conversion_cast"]} in %s28 : (!transform.any_op) -> !transform.any_op
    %o34 = transform.foreach %o30 : !transform.any_op -> !transform.any_op {
    ^bb0(%s35: !transform.any_op):
      %o36 = transform.structured.match ops{["arith.muli", "arith.index_cast", "arith.mulsi_extended", "func.call", "llvm.add"]} in %s35 : (!transform.any_op) -> !transform.any_op
      transform.yield %o36 : !transform.any_op
    }
    %w37 = transform.merge_handles deduplicate %v29 : !transform.any_value
    %o46, %o47 = transform.include @confined38 failures(propagate) (%w37, %o34) : (!transform.any_value, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.debug.emit_remark_at %o30, "here" : !transform.any_op
    %o31, %o32 = "transform.split_handle"(%s28) <{fail_on_payload_too_small = false}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
  transform.named_sequence @confined38(%v39: !transform.any_value {transform.consumed}, %o40: !transform.any_op {transform.readonly}) -> (!transform.any_op, !transform.any_op) {
    %o41 = transform.select "arith.constant" in %o40 : (!transform.any_op) -> !transform.any_op
    %t42 = transform.cast %o41 : !transform.any_op to !transform.op<"arith.constant">
    %o43 = transform.cast %t42 : !transform.op<"arith.constant"> to !transform.any_op
    transform.annotate %o41 "mark0" : !transform.any_op
    %t44 = transform.merge_handles %o41 : !transform.any_op
    %t45 = transform.merge_handles %o43 : !transform.any_op
    transform.yield %t44, %t45 : !transform.any_op, !transform.any_op
  }
}
