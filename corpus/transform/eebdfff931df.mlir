// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.constant 0 : i32
    %x3 = arith.constant 1 : i32
    %x4 = arith.constant 0 : i32
    %x5 = arith.constant 0 : i32
    %x6, %x7 = arith.mulsi_extended %x4, %x5 : i32
    %x8 = scf.for %x9 = %x4 to %x3 step %n iter_args(%x10 = %x6) -> (i32) : i32 {
      %x11 = arith.constant 0 : i32
      %x12 = arith.muli %x2, %x9 : i32
      func.call @sink(%x7) : (i32) -> ()
      scf.yield %x10 : i32
    }
    %x13, %x14 = arith.mulsi_extended %x4, %x7 : i32
    return %x3 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f15 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t16 = transform.merge_handles deduplicate %f15 : !transform.any_op
    %p17 = transform.num_associations %f15 : (!transform.any_op) -> !transform.param<i64>
    %f33, %v34, %o35 = transform.foreach_match flatten_results in %t16, %p17 @matcher20 -> @action22 : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_value, !transform.any_op)
    transform.debug.emit_remark_at %f33, "here" : !transform.any_op
    %v48 = transform.include @callee36 failures(propagate) (%f33) : (!transform.any_op) -> (!transform.any_value)
    transform.foreach %f33 : !transform.any_op {
    ^bb0(%f49: !transform.any_op):
      %o51, %v52 = transform.foreach %f33 : !transform.any_op -> !transform.any_op, !transform.any_value {
      ^bb0(%f50: !transform.any_op):
        %o53 = transform.replicate num(%f49) %o35 : !transform.any_op, !transform.any_op
        %t54 = transform.merge_handles %o53 : !transform.any_op
        %w55 = transform.merge_handles %v34 : !transform.any_value
        transform.yield %t54, %w55 : !transform.any_op, !transform.any_value
      }
      %o56 = transform.merge_handles %o35, %f49 : !transform.any_op
      %o57 = "transform.split_handle"(%o35) <{fail_on_payload_too_small = false}> : (!transform.any_op) -> (!transform.any_op)
      transform.yield
    }
    "transform.apply_conversion_patterns"(%f33) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
    %p58, %p59 = "transform.split_handle"(%p17) <{overflow_result = 0}> : (!transform.param<i64>) -> (!transform.param<i64>, !transform.param<i64>)
    %o60 = transform.select "scf.for" in %o35 : (!transform.any_op) -> !transform.any_op
    transform.apply_licm to %o60 : !transform.any_op
    transform.verify %o60 : !transform.any_op
    transform.yield
  }
  transform.named_sequence @matcher20(%s18: !transform.any_op {transform.readonly}, %p19: !transform.param<i64> {transform.readonly}) -> (!transform.any_op, !transform.param<i64>) {
    transform.match.operation_name %s18 ["arith.addi", "arith.muli", "arith.mulsi_extended", "scf.for", "llvm.add", "llvm.mul"] : !transform.any_op
    %p21 = transform.num_associations %p19 : (!transform.param<i64>) -> !transform.param<i64>
    transform.match.param.cmpi lt %p21, %p19 : !transform.param<i64>
    transform.yield %s18, %p19 : !transform.any_op, !transform.param<i64>
  }
  transform.named_sequence @action22(%s23: !transform.any_op {transform.readonly}, %p24: !transform.param<i64> {transform.readonly}) -> (!transform.any_value, !transform.any_op) {
    transform.sequence %s23 : !transform.any_op failures(propagate) {
    ^bb0(%s25: !transform.any_op):
      transform.debug.emit_param_as_remark %p24 : !transform.param<i64>
      %o26 = transform.replicate num(%s25) %s25 : !transform.any_op, !transform.any_op
      %p27 = transform.param.constant 0 : i64 -> !transform.param<i64>
      transform.yield
    }
    transform.foreach %p24 : !transform.param<i64> {
    ^bb0(%p28: !transform.param<i64>):
      transform.apply_cse to %s23 : !transform.any_op
      %o29 = transform.structured.match ops{["arith.subi", "arith.mulsi_extended", "func.call", "llvm.add", "builtin.unrealized_conversion_cast"]} in %s23 : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
    %v30 = transform.get_result %s23[1, 0] : (!transform.any_op) -> !transform.any_value
    %w31 = transform.merge_handles %v30 : !transform.any_value
    %t32 = transform.merge_handles %s23 : !transform.any_op
    transform.yield %w31, %t32 : !transform.any_value, !transform.any_op
  }
  transform.named_sequence @callee38(%f39: !transform.any_op {transform.readonly}) {
    %o40 = transform.foreach %f39 : !transform.any_op -> !transform.any_op {
    ^bb0(%s41: !transform.any_op):
      %o42 = transform.structured.match ops{["arith.index_cast", "arith.mulsi_extended", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %s41 : (!transform.any_op) -> !transform.any_op
      transform.yield %o42 : !transform.any_op
    }
    transform.yield
  }
  transform.named_sequence @callee36(%f37: !transform.any_op {transform.readonly}) -> (!transform.any_value) {
    transform.include @callee38 failures(suppress) (%f37) : (!transform.any_op) -> ()
    %o43 = transform.foreach %f37 : !transform.any_op -> !transform.any_op {
    ^bb0(%s44: !transform.any_op):
      %o45 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.constant", "scf.if", "llvm.add", "llvm.mul"]} in %s44 : (!transform.any_op) -> !transform.any_op
      transform.yield %o45 : !transform.any_op
    }
    %v46 = transform.get_result %f37[all] : (!transform.any_op) -> !transform.any_value
    %w47 = transform.merge_handles %v46 : !transform.any_value
    transform.yield %w47 : !transform.any_value
  }
}
