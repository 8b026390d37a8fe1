// FLAGS: --transform-interpreter
// REUSE: one-class 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.subi %x0, %x0 : i32
    %x3 = arith.subi %x0, %x0 : i32
    %x4 = arith.subi %x0, %x3 : i32
    %x28 = arith.addi %x4, %x2 : i32
    return %x28 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o14 = transform.structured.match ops{["arith.constant", "arith.index_cast", "arith.mulsi_extended", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %v15 = transform.get_operand %o14[all] : (!transform.any_op) -> !transform.any_value
    %o16 = "transform.get_parent_op"(%o14) <{allow_empty_results, deduplicate, op_name = "scf.for"}> : (!transform.any_op) -> !transform.any_op
    %f17 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t18 = transform.merge_handles deduplicate %f17 : !transform.any_op
    %f19 = transform.apply_registered_pass "cse" to %t18 : (!transform.any_op) -> !transform.any_op
    transform.foreach %f19 : !transform.any_op {
    ^bb0(%f20: !transform.any_op):
      %o21 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.constant", "arith.mulsi_extended", "scf.if", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.sequence %f19 : !transform.any_op failures(suppress) {
      ^bb0(%f22: !transform.any_op):
        %v27 = transform.foreach %f22 : !transform.any_op -> !transform.any_value {
        ^bb0(%s28: !transform.any_op):
          %v29 = transform.collect_matching @matcher24 in %s28 : (!transform.any_op) -> !transform.any_value
          transform.yield %v29 : !transform.any_value
        }
        %p30 = transform.num_associations %o21 : (!transform.any_op) -> !transform.param<i64>
        transform.match.param.cmpi lt %p30, %p30 : !transform.param<i64>
        %o31 = transform.structured.match ops{["arith.muli", "arith.constant", "arith.mulsi_extended", "llvm.add", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
        transform.yield
      }
      %o32 = transform.select "arith.index_cast" in %f19 : (!transform.any_op) -> !transform.any_op
      %t33 = transform.cast %o32 : !transform.any_op to !transform.op<"arith.index_cast">
      %o34 = transform.cast %t33 : !transform.op<"arith.index_cast"> to !transform.any_op
      transform.yield
    }
    transform.apply_patterns to %f19 {} : !transform.any_op
    transform.sequence %f19, %f19 : (!transform.any_op, !transform.any_op) failures(propagate) {
    ^bb0(%f35: !transform.any_op, %f36: !transform.any_op):
      transform.include @callee38 failures(propagate) (%f36) : (!transform.any_op) -> ()
      %p41 = transform.num_associations %f35 : (!transform.any_op) -> !transform.param<i64>
      %p42 = transform.replicate num(%f35) %p41 : !transform.any_op, !transform.param<i64>
      %o43 = transform.structured.match ops{["arith.muli", "arith.subi", "arith.index_cast", "arith.mulsi_extended", "scf.if", "scf.for", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.debug.emit_remark_at %f36, "here" : !transform.any_op
      transform.debug.emit_remark_at %f19, "here" : !transform.any_op
      %o37 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.index_cast", "arith.mulsi_extended", "func.call", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
    %t44 = transform.merge_handles deduplicate %f19 : !transform.any_op
    %o45 = transform.alternatives %t44 : !transform.any_op -> !transform.any_op {
    ^bb0(%f46: !transform.any_op):
      transform.apply_dce to %f46 : !transform.any_op
      transform.foreach %f46 : !transform.any_op {
      ^bb0(%f47: !transform.any_op):
        "transform.apply_conversion_patterns"(%f47) <{legal_dialects = ["llvm", "func", "scf"], legal_ops = ["builtin.unrealized_conversion_cast"], preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
        %f48, %f49 = "transform.split_handle"(%f47) <{overflow_result = 1}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        transform.yield
      }
      %t50 = transform.merge_handles %f46 : !transform.any_op
      transform.yield %t50 : !transform.any_op
    }
    %f51 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %f51 : !transform.any_op
    transform.yield
  }
  transform.named_sequence @matcher24(%s23: !transform.any_op {transform.readonly}) -> (!transform.any_value) {
    transform.match.operation_name %s23 ["arith.muli", "arith.subi", "scf.for", "func.call", "llvm.add", "llvm.mul"] : !transform.any_op
    %v25 = transform.get_operand %s23[all] : (!transform.any_op) -> !transform.any_value
    %v26 = transform.get_operand %s23[0] : (!transform.any_op) -> !transform.any_value
    transform.yield %v25 : !transform.any_value
  }
  transform.named_sequence @callee38(%f39: !transform.any_op {transform.readonly}) {
    %p40 = transform.num_associations %f39 : (!transform.any_op) -> !transform.param<i64>
    transform.yield
  }
}
