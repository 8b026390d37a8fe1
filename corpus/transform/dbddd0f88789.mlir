// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.addi %x0, %x0 : i32
    %x3 = arith.addi %x0, %x0 : i32
    %x4 = arith.subi %x3, %x3 : i32
    %x5 = arith.subi %x3, %x3 : i32
    %x6 = arith.subi %x2, %x5 : i32
    %x7 = arith.constant 0 : i32
    %x8 = scf.if %c -> (i32) {
      scf.yield %x2 : i32
    } else {
      scf.yield %x6 : i32
    }
    return %x7 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o9 = transform.structured.match ops{["arith.index_cast", "arith.mulsi_extended", "scf.if", "func.call", "llvm.add", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.include @callee10 failures(suppress) (%o9) : (!transform.any_op) -> ()
    transform.include @callee16 failures(suppress) (%o9) : (!transform.any_op) -> ()
    transform.debug.emit_remark_at %o9, "here" : !transform.any_op
    %p23 = transform.num_associations %o9 : (!transform.any_op) -> !transform.param<i64>
    %f24 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    "transform.apply_conversion_patterns"(%f24) <{legal_dialects = ["llvm", "func", "scf"], legal_ops = ["builtin.unrealized_conversion_cast"], preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
    %f25 = "transform.get_parent_op"(%o9) <{allow_empty_results, deduplicate, op_name = "func.func"}> : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @callee10(%o11: !transform.any_op {transform.readonly}) {
    %o12 = transform.foreach %o11 : !transform.any_op -> !transform.any_op {
    ^bb0(%s13: !transform.any_op):
      %o14 = transform.structured.match ops{["arith.subi", "arith.mulsi_extended", "llvm.mul"]} in %s13 : (!transform.any_op) -> !transform.any_op
      transform.yield %o14 : !transform.any_op
    }
    %p15 = transform.num_associations %o12 : (!transform.any_op) -> !transform.param<i64>
    transform.match.param.cmpi le %p15, %p15 : !transform.param<i64>
    transform.debug.emit_remark_at %o12, "here" : !transform.any_op
    transform.yield
  }
  transform.named_sequence @callee16(%o17: !transform.any_op {transform.readonly}) {
    %f18 = "transform.get_parent_op"(%o17) <{allow_empty_results, deduplicate, op_name = "func.func"}> : (!transform.any_op) -> !transform.any_op
    %t19 = transform.merge_handles deduplicate %f18 : !transform.any_op
    %f20 = transform.apply_registered_pass "unregistered" to %t19 : (!transform.any_op) -> !transform.any_op
    %o21 = transform.replicate num(%f18) %o17 : !transform.any_op, !transform.any_op
    %o22 = "transform.get_parent_op"(%o21) <{allow_empty_results, deduplicate, op_name = "scf.for"}> : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
