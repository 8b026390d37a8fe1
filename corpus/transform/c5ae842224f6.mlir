// FLAGS: --transform-interpreter
// REUSE: by-size 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.addi %x0, %x0 : i32
    %x3 = arith.constant 0 : i32
    %x4 = arith.addi %x3, %x3 : i32
    return %x4 : i32
  }
  func.func @f6(%c: i1, %n: i32, %x5: i32) -> i32 {
    %x14 = arith.constant 0 : i32
    return %x14 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o12 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.mulsi_extended", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %o12, "here" : !transform.any_op
    %f13 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %o12, "here" : !transform.any_op
    transform.foreach %o12 : !transform.any_op {
    ^bb0(%s14: !transform.any_op):
      %t16 = transform.cast %o12 : !transform.any_op to !transform.op<"llvm.mul">
      %o17 = transform.cast %t16 : !transform.op<"llvm.mul"> to !transform.any_op
      transform.yield
    }
    transform.apply_patterns to %f13 { transform.apply_patterns.canonicalization } : !transform.any_op
    transform.debug.emit_remark_at %o12, "here" : !transform.any_op
    %p19 = transform.foreach %f13 : !transform.any_op -> !transform.param<i64> {
    ^bb0(%f18: !transform.any_op):
      transform.debug.emit_remark_at %f13, "here" : !transform.any_op
      transform.foreach %f18 : !transform.any_op {
      ^bb0(%f20: !transform.any_op):
        transform.apply_patterns to %f13 { transform.apply_patterns.canonicalization } : !transform.any_op
        transform.apply_cse to %f20 : !transform.any_op
        transform.debug.emit_remark_at %f20, "here" : !transform.any_op
        %f21 = "transform.get_parent_op"(%f13) <{allow_empty_results, deduplicate, op_name = "func.func"}> : (!transform.any_op) -> !transform.any_op
        transform.yield
      }
      %p22 = transform.param.constant 0 : i64 -> !transform.param<i64>
      transform.yield %p22 : !transform.param<i64>
    }
    transform.yield
  }
}
