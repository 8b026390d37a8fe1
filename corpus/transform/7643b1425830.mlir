// FLAGS: --transform-interpreter=disable-expensive-checks
// REUSE: by-size 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %i2 = arith.index_cast %x0 : i32 to index
    %x3 = arith.addi %x0, %x0 : i32
    %x4 = arith.muli %x3, %x3 : i32
    %x5 = arith.muli %x3, %x3 : i32
    %x6 = arith.subi %x5, %x5 : i32
    %x7 = arith.subi %x5, %x5 : i32
    return %x3 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o8 = transform.structured.match ops{["arith.addi", "arith.subi", "func.call", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %v9 = transform.get_result %o8[all] : (!transform.any_op) -> !transform.any_value
    %o10 = transform.merge_handles deduplicate %o8, %o8 : !transform.any_op
    %v11 = transform.get_operand %o8[all] : (!transform.any_op) -> !transform.any_value
    %f12 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f12 {} : !transform.any_op
    transform.foreach %f12 : !transform.any_op {
    ^bb0(%f13: !transform.any_op):
      "transform.apply_patterns"(%o8) <{apply_cse}> ({ ^bb0: }) : (!transform.any_op) -> ()
      %o16, %o17 = transform.sequence %f12, %f12 : (!transform.any_op, !transform.any_op) -> !transform.any_op, !transform.any_op failures(suppress) {
      ^bb0(%f14: !transform.any_op, %f15: !transform.any_op):
        transform.apply_cse to %root : !transform.any_op
        transform.apply_patterns to %f15 {} : !transform.any_op
        %p18 = transform.num_associations %f14 : (!transform.any_op) -> !transform.param<i64>
        transform.match.param.cmpi ne %p18, %p18 : !transform.param<i64>
        %t19 = transform.merge_handles %f14 : !transform.any_op
        %t20 = transform.merge_handles %f13 : !transform.any_op
        transform.yield %t19, %t20 : !transform.any_op, !transform.any_op
      }
      transform.yield
    }
    %o21, %o22, %o23 = "transform.split_handle"(%o8) <{overflow_result = 0}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield
  }
}
