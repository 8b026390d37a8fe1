// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.muli %x0, %x0 : i32
    func.call @sink(%x2) : (i32) -> ()
    return %x2 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %p5 = transform.param.constant 0 : i64 -> !transform.param<i64>
    %o6 = transform.structured.match ops{["arith.constant", "func.call", "llvm.add", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.sequence %o6 : !transform.any_op failures(suppress) {
    ^bb0(%o7: !transform.any_op):
      %f8 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %f8 {} : !transform.any_op
      transform.annotate %f8 "mark0" = %p5 : !transform.any_op, !transform.param<i64>
      transform.foreach %o7 : !transform.any_op {
      ^bb0(%s26: !transform.any_op):
        transform.foreach %o6 : !transform.any_op {
        ^bb0(%s27: !transform.any_op):
          %f28 = "transform.get_parent_op"(%s27) <{allow_empty_results, deduplicate, op_name = "func.func"}> : (!transform.any_op) -> !transform.any_op
          %o29 = "transform.get_parent_op"(%o7) <{deduplicate, op_name = "scf.for"}> : (!transform.any_op) -> !transform.any_op
          transform.yield
        }
        %o30 = transform.structured.match ops{["arith.addi", "arith.constant", "scf.if", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
        %o31 = transform.foreach %o6 : !transform.any_op -> !transform.any_op {
        ^bb0(%s32: !transform.any_op):
          %o33 = transform.structured.match ops{["arith.muli", "arith.constant", "scf.for", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %s32 : (!transform.any_op) -> !transform.any_op
          transform.yield %o33 : !transform.any_op
        }
        transform.match.param.cmpi le %p5, %p5 : !transform.param<i64>
        transform.yield
      }
      %o34 = transform.get_producer_of_operand %o6[0] : (!transform.any_op) -> !transform.any_op
      %v35 = transform.get_operand %o6[all] : (!transform.any_op) -> !transform.any_value
      %p9, %p10 = "transform.split_handle"(%p5) <{fail_on_payload_too_small = false}> : (!transform.param<i64>) -> (!transform.param<i64>, !transform.param<i64>)
      transform.yield
    }
    %o11 = transform.structured.match ops{["arith.constant", "arith.mulsi_extended", "func.call", "llvm.add", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %y12 = transform.param.constant "text" -> !transform.any_param
    transform.sequence %o11, %p5 : (!transform.any_op, !transform.param<i64>) failures(suppress) {
    ^bb0(%o13: !transform.any_op, %p14: !transform.param<i64>):
      %t22 = transform.merge_handles deduplicate %root : !transform.any_op
      transform.alternatives %t22 : !transform.any_op {
      ^bb0(%f23: !transform.any_op):
        transform.apply_cse to %f23 : !transform.any_op
        transform.apply_dce to %f23 : !transform.any_op
        transform.yield
      }
      transform.match.param.cmpi ne %p5, %p5 : !transform.param<i64>
      %f24 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      %t25 = transform.merge_handles deduplicate %f24 : !transform.any_op
      "transform.apply_conversion_patterns"(%t25) <{legal_dialects = ["llvm"], partial_conversion}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
      %o17 = "transform.get_parent_op"(%o6) <{allow_empty_results, deduplicate, nth_parent = 2, op_name = "scf.for"}> : (!transform.any_op) -> !transform.any_op
      %v18 = transform.get_result %o13[except(0)] : (!transform.any_op) -> !transform.any_value
      %f19 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      %t20 = transform.merge_handles deduplicate %f19 : !transform.any_op
      "transform.apply_conversion_patterns"(%t20) <{legal_dialects = ["llvm", "func", "scf"], legal_ops = ["builtin.unrealized_conversion_cast"], illegal_dialects = ["scf"]}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
      %o21 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.if", "llvm.add", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
      %o15 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.constant", "arith.mulsi_extended", "scf.if", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_cse to %o13 : !transform.any_op
      transform.apply_cse to %o15 : !transform.any_op
      transform.yield
    }
    %v36 = transform.get_result %o6[all] : (!transform.any_op) -> !transform.any_value
    %v39, %o40 = transform.foreach %o11, %v36 with_zip_shortest : !transform.any_op, !transform.any_value -> !transform.any_value, !transform.any_op {
    ^bb0(%s37: !transform.any_op, %v38: !transform.any_value):
      %p43, %p44 = transform.foreach %s37, %o6 with_zip_shortest : !transform.any_op, !transform.any_op -> !transform.param<i64>, !transform.param<i64> {
      ^bb0(%s41: !transform.any_op, %s42: !transform.any_op):
        %o45 = transform.structured.match ops{["arith.addi", "arith.constant", "scf.for", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
        %p46 = transform.param.constant 4 : i64 -> !transform.param<i64>
        %p47 = transform.param.constant 0 : i64 -> !transform.param<i64>
        transform.yield %p46, %p47 : !transform.param<i64>, !transform.param<i64>
      }
      transform.annotate %o11 "mark0" = %p43 : !transform.any_op, !transform.param<i64>
      %w48 = transform.merge_handles %v38 : !transform.any_value
      %t49 = transform.merge_handles %s37 : !transform.any_op
      transform.yield %w48, %t49 : !transform.any_value, !transform.any_op
    }
    transform.match.param.cmpi lt %p5, %p5 : !transform.param<i64>
    transform.apply_dce to %root : !transform.any_op
    %y16 = transform.param.constant "text" -> !transform.any_param
    transform.yield
  }
}
