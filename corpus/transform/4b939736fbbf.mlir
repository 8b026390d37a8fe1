// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.constant 0 : i32
    %x3 = arith.constant 1 : i32
    %x42 = arith.addi %x2, %x0 : i32
    %x52 = arith.subi %x3, %x42 : i32
    func.call @sink(%x3) : (i32) -> ()
    %x4 = arith.addi %x2, %x2 : i32
    %x5, %x6 = arith.mulsi_extended %x3, %x3 : i32
    return %x4 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o33 = transform.structured.match ops{["scf.for", "llvm.add", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    %o34 = transform.merge_handles deduplicate %o33, %o33 : !transform.any_op
    %o36 = transform.structured.match ops{["arith.subi", "arith.constant", "arith.mulsi_extended", "scf.if", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %o37 = "transform.get_parent_op"(%o33) <{allow_empty_results, deduplicate, op_name = "scf.for"}> : (!transform.any_op) -> !transform.any_op
    transform.sequence %o34, %o36 : (!transform.any_op, !transform.any_op) failures(suppress) {
    ^bb0(%o38: !transform.any_op, %o39: !transform.any_op):
      %v40 = transform.get_operand %o39[all] : (!transform.any_op) -> !transform.any_value
      %y41 = transform.get_type %v40 : (!transform.any_value) -> !transform.any_param
      transform.annotate %o39 "mark0" = %y41 : !transform.any_op, !transform.any_param
      transform.yield
    }
    %o16 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.constant", "scf.for", "func.call"]} in %root : (!transform.any_op) -> !transform.any_op
    %o19, %o20 = transform.foreach %o16, %o16 with_zip_shortest : !transform.any_op, !transform.any_op -> !transform.any_op, !transform.any_op {
    ^bb0(%s17: !transform.any_op, %s18: !transform.any_op):
      %o21 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.if", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
      %o22 = transform.structured.match ops{["arith.addi", "arith.constant", "scf.for", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.verify %o21 : !transform.any_op
      %t23 = transform.merge_handles %s17 : !transform.any_op
      %t24 = transform.merge_handles %o22 : !transform.any_op
      transform.yield %t23, %t24 : !transform.any_op, !transform.any_op
    }
    %v26 = transform.get_result %o19[all] : (!transform.any_op) -> !transform.any_value
    %t43 = transform.merge_handles deduplicate %o36 : !transform.any_op
    %o51 = transform.foreach_match flatten_results in %t43 @matcher45 -> @action48 : (!transform.any_op) -> (!transform.any_op)
    %o27 = transform.structured.match ops{["arith.addi", "arith.constant", "func.call"]} in %root : (!transform.any_op) -> !transform.any_op
    %o28 = transform.structured.match ops{["arith.addi", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %f29 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f29 { transform.apply_patterns.canonicalization } : !transform.any_op
    transform.apply_cse to %o20 : !transform.any_op
    %o35 = transform.merge_handles %o16, %o20 : !transform.any_op
    transform.yield
  }
  transform.named_sequence @matcher45(%s44: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.match.operation_name %s44 ["arith.subi", "arith.constant", "arith.mulsi_extended", "scf.if", "scf.for", "func.call"] : !transform.any_op
    %v46 = transform.get_operand %s44[all] : (!transform.any_op) -> !transform.any_value
    %v47 = transform.get_operand %s44[all] : (!transform.any_op) -> !transform.any_value
    transform.yield %s44 : !transform.any_op
  }
  transform.named_sequence @action48(%s49: !transform.any_op {transform.readonly}) {
    %o50 = transform.structured.match ops{["arith.addi", "arith.index_cast", "arith.mulsi_extended", "llvm.mul"]} in %s49 : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %o50, "here" : !transform.any_op
    transform.yield
  }
}
