// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    func.call @sink(%x0) : (i32) -> ()
    %i2 = arith.index_cast %x0 : i32 to index
    %x11 = arith.constant 0 : i32
    func.call @sink(%x11) : (i32) -> ()
    %x39 = arith.muli %x0, %x0 : i32
    %x3 = arith.constant 0 : i32
    %x4 = arith.index_cast %i2 : index to i32
    %x5 = arith.addi %x4, %x3 : i32
    %x32 = arith.constant 1 : i32
    func.call @sink(%x5) : (i32) -> ()
    return %x3 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o14 = transform.structured.match ops{["arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.if", "func.call", "llvm.add", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.include @callee15 failures(propagate) (%o14) : (!transform.any_op) -> ()
    %v18 = transform.get_operand %o14[all] : (!transform.any_op) -> !transform.any_value
    %v19 = transform.merge_handles deduplicate %v18, %v18 : !transform.any_value
    %o40 = transform.structured.match ops{["arith.subi", "arith.index_cast", "arith.mulsi_extended", "scf.if", "scf.for", "func.call", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %o41 = transform.foreach %o14 : !transform.any_op -> !transform.any_op {
    ^bb0(%s42: !transform.any_op):
      %o43 = transform.structured.match ops{["arith.muli", "arith.subi", "arith.mulsi_extended"]} in %s42 : (!transform.any_op) -> !transform.any_op
      transform.yield %o43 : !transform.any_op
    }
    %t44 = transform.merge_handles deduplicate %o14 : !transform.any_op
    %o56, %v57, %o58 = transform.foreach_match flatten_results in %t44 @matcher46 -> @action47 : (!transform.any_op) -> (!transform.any_op, !transform.any_value, !transform.any_op)
    "transform.print"() <{assume_verified}> : () -> ()
    transform.debug.emit_remark_at %v19, "here" : !transform.any_value
    %o20 = transform.structured.match ops{["arith.addi", "arith.constant", "scf.if", "func.call", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %f21 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %f21 : !transform.any_op
    %v36 = transform.get_result %f21[all] : (!transform.any_op) -> !transform.any_value
    %o38 = transform.select "scf.if" in %o20 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @callee15(%o16: !transform.any_op {transform.readonly}) {
    %p17 = transform.param.constant 0 : i64 -> !transform.param<i64>
    %p35 = transform.merge_handles deduplicate %p17, %p17 : !transform.param<i64>
    %p33 = transform.num_associations %p17 : (!transform.param<i64>) -> !transform.param<i64>
    %o34 = "transform.get_parent_op"(%o16) <{allow_empty_results, op_name = "scf.for"}> : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %o16, "here" : !transform.any_op
    transform.debug.emit_remark_at %o16, "here" : !transform.any_op
    transform.yield
  }
  transform.named_sequence @matcher46(%s45: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.match.operation_name %s45 ["arith.addi", "arith.muli", "arith.subi", "arith.mulsi_extended", "scf.for", "llvm.mul"] : !transform.any_op
    transform.yield %s45 : !transform.any_op
  }
  transform.named_sequence @action47(%s48: !transform.any_op {transform.readonly}) -> (!transform.any_value, !transform.any_op) {
    %o49 = transform.structured.match ops{["arith.subi", "arith.index_cast", "scf.for", "func.call", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %s48 : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %s48 : !transform.any_op
    %o50 = transform.foreach %o49 : !transform.any_op -> !transform.any_op {
    ^bb0(%s51: !transform.any_op):
      %o52 = transform.structured.match ops{["arith.subi", "arith.mulsi_extended", "scf.if", "scf.for", "llvm.add", "llvm.mul"]} in %s51 : (!transform.any_op) -> !transform.any_op
      transform.yield %o52 : !transform.any_op
    }
    %v53 = transform.get_result %o50[all] : (!transform.any_op) -> !transform.any_value
    %w54 = transform.merge_handles %v53 : !transform.any_value
    %t55 = transform.merge_handles %s48 : !transform.any_op
    transform.yield %w54, %t55 : !transform.any_value, !transform.any_op
  }
}
