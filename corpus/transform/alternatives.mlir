// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.muli %x0, %x0 : i32
    return %x2 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f36 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t37 = transform.merge_handles deduplicate %f36 : !transform.any_op
    transform.alternatives %t37 : !transform.any_op {
    ^bb0(%f38: !transform.any_op):
      transform.yield
    }, {
    ^bb0(%f42: !transform.any_op):
      transform.sequence %f42, %f42 : (!transform.any_op, !transform.any_op) failures(propagate) {
      ^bb0(%f43: !transform.any_op, %f44: !transform.any_op):
        transform.annotate %f42 "mark0" : !transform.any_op
        %p45 = transform.param.constant 0 : i64 -> !transform.param<i64>
        transform.match.param.cmpi eq %p45, %p45 : !transform.param<i64>
        transform.yield
      }
      transform.yield
    }, {
    ^bb0(%f46: !transform.any_op):
      "transform.apply_conversion_patterns"(%f46) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
      transform.apply_dce to %f46 : !transform.any_op
      transform.yield
    }
    %o4 = transform.structured.match ops{["arith.constant", "scf.if", "func.call", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %o4, "here" : !transform.any_op
    transform.yield
  }
  transform.named_sequence @matcher22(%s23: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.yield %s23 : !transform.any_op
  }
  transform.named_sequence @action24(%s25: !transform.any_op {transform.readonly}) {
    transform.debug.emit_remark_at %s25, "here" : !transform.any_op
    transform.yield
  }
}
