// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.subi %x0, %x0 : i32
    %x3 = scf.for %x4 = %x0 to %x0 step %n iter_args(%x5 = %x2) -> (i32) : i32 {
      %i25 = arith.index_cast %x5 : i32 to index
      scf.yield %x4 : i32
    }
    %x20 = arith.constant 1 : i32
    %x6 = scf.for %x7 = %x3 to %x0 step %n iter_args(%x8 = %x0) -> (i32) : i32 {
      scf.yield %x3 : i32
    }
    %x17 = arith.constant 2 : i32
    %x23, %x24 = arith.mulsi_extended %x20, %x0 : i32
    %x9 = arith.constant 2 : i32
    %x10 = scf.if %c -> (i32) {
      func.call @sink(%x6) : (i32) -> ()
      func.call @sink(%x9) : (i32) -> ()
      scf.yield %x9 : i32
    } else {
      scf.yield %x3 : i32
    }
    return %x17 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o11 = transform.structured.match ops{["arith.muli", "arith.subi", "arith.constant", "arith.index_cast", "scf.if", "scf.for", "func.call", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %o12 = transform.replicate num(%o11) %o11 : !transform.any_op, !transform.any_op
    transform.foreach %o12 : !transform.any_op {
    ^bb0(%s13: !transform.any_op):
      %f15 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_dce to %f15 : !transform.any_op
      %o21 = transform.select "scf.for" in %f15 : (!transform.any_op) -> !transform.any_op
      transform.apply_licm to %o21 : !transform.any_op
      transform.yield
    }
    %o27, %o28 = transform.sequence %o11 : !transform.any_op -> !transform.any_op, !transform.any_op failures(propagate) {
    ^bb0(%o26: !transform.any_op):
      %o29 = transform.merge_handles %o26, %o12 : !transform.any_op
      %t30 = transform.merge_handles %o11 : !transform.any_op
      %t31 = transform.merge_handles %o29 : !transform.any_op
      transform.yield %t30, %t31 : !transform.any_op, !transform.any_op
    }
    transform.debug.emit_remark_at %o11, "here" : !transform.any_op
    %v16 = transform.get_result %o11[all] : (!transform.any_op) -> !transform.any_value
    transform.debug.emit_remark_at %o12, "here" : !transform.any_op
    %p42, %o43 = transform.include @callee32 failures(propagate) (%o27, %o28) : (!transform.any_op, !transform.any_op) -> (!transform.param<i64>, !transform.any_op)
    %f19 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_dce to %f19 : !transform.any_op
    %o45 = transform.sequence %f19 : !transform.any_op -> !transform.any_op failures(propagate) {
    ^bb0(%f44: !transform.any_op):
      %f46 = transform.merge_handles deduplicate %f19, %f19 : !transform.any_op
      "transform.apply_patterns"(%f46) <{apply_cse}> ({ ^bb0: }) : (!transform.any_op) -> ()
      %f47 = "transform.get_parent_op"(%o28) <{allow_empty_results, op_name = "func.func"}> : (!transform.any_op) -> !transform.any_op
      %t48 = transform.merge_handles %f19 : !transform.any_op
      transform.yield %t48 : !transform.any_op
    }
    transform.yield
  }
  transform.named_sequence @callee32(%o33: !transform.any_op {transform.readonly}, %o34: !transform.any_op {transform.readonly}) -> (!transform.param<i64>, !transform.any_op) {
    %o35 = transform.select "scf.for" in %o33 : (!transform.any_op) -> !transform.any_op
    transform.apply_licm to %o35 : !transform.any_op
    %o36 = transform.foreach %o35 : !transform.any_op -> !transform.any_op {
    ^bb0(%s37: !transform.any_op):
      %o38 = transform.structured.match ops{["arith.subi", "arith.mulsi_extended", "func.call", "builtin.unrealized_conversion_cast"]} in %s37 : (!transform.any_op) -> !transform.any_op
      transform.yield %o38 : !transform.any_op
    }
    %o39 = "transform.get_parent_op"(%o35) <{allow_empty_results, op_name = "scf.for"}> : (!transform.any_op) -> !transform.any_op
    %p40 = transform.num_associations %o36 : (!transform.any_op) -> !transform.param<i64>
    %t41 = transform.merge_handles %o35 : !transform.any_op
    transform.yield %p40, %t41 : !transform.param<i64>, !transform.any_op
  }
}
