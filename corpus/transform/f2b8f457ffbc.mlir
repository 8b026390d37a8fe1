// FLAGS: --transform-interpreter
// REUSE: one-class 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.constant 0 : i32
    %x3 = arith.constant 2 : i32
    %x4 = arith.constant 0 : i32
    %x5 = arith.addi %x3, %x3 : i32
    %x6 = arith.addi %x3, %x3 : i32
    %i7 = arith.index_cast %x4 : i32 to index
    func.call @sink(%x0) : (i32) -> ()
    %x8 = arith.muli %x0, %x3 : i32
    return %x8 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f9 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %f9 : !transform.any_op
    transform.apply_dce to %f9 : !transform.any_op
    %v10 = transform.get_result %f9[all] : (!transform.any_op) -> !transform.any_value
    transform.sequence %f9 : !transform.any_op failures(suppress) {
    ^bb0(%f11: !transform.any_op):
      transform.apply_dce to %f11 : !transform.any_op
      %v12, %v13 = "transform.split_handle"(%v10) <{}> : (!transform.any_value) -> (!transform.any_value, !transform.any_value)
      %v14, %v15 = "transform.split_handle"(%v13) <{fail_on_payload_too_small = false}> : (!transform.any_value) -> (!transform.any_value, !transform.any_value)
      %p16 = transform.num_associations %f9 : (!transform.any_op) -> !transform.param<i64>
      transform.match.param.cmpi lt %p16, %p16 : !transform.param<i64>
      transform.yield
    }
    transform.sequence %f9, %f9 : (!transform.any_op, !transform.any_op) failures(suppress) {
    ^bb0(%f17: !transform.any_op, %f18: !transform.any_op):
      %o19 = transform.structured.match ops{["arith.addi", "arith.index_cast", "arith.mulsi_extended", "scf.for", "func.call", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_dce to %root : !transform.any_op
      %p20 = transform.param.constant 0 : i64 -> !transform.param<i64>
      transform.match.param.cmpi eq %p20, %p20 : !transform.param<i64>
      transform.yield
    }
    %o22, %o23 = transform.foreach %f9 : !transform.any_op -> !transform.any_op, !transform.any_op {
    ^bb0(%f21: !transform.any_op):
      %v25, %o26 = transform.foreach %f21 : !transform.any_op -> !transform.any_value, !transform.any_op {
      ^bb0(%f24: !transform.any_op):
        %f27 = transform.merge_handles deduplicate %f21, %f21 : !transform.any_op
        %p28 = transform.num_associations %f21 : (!transform.any_op) -> !transform.param<i64>
        %w29 = transform.merge_handles %v10 : !transform.any_value
        %t30 = transform.merge_handles %f27 : !transform.any_op
        transform.yield %w29, %t30 : !transform.any_value, !transform.any_op
      }
      transform.annotate %o26 "mark1" : !transform.any_op
      transform.annotate %o26 "mark1" : !transform.any_op
      %t31 = transform.merge_handles %f21 : !transform.any_op
      %t32 = transform.merge_handles %o26 : !transform.any_op
      transform.yield %t31, %t32 : !transform.any_op, !transform.any_op
    }
    transform.yield
  }
}
