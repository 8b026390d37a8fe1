// known on 22: model/no-entry/last-value-dropped
// dropMappingEntry erases a value handle's entry with its last value, so the
// next look-up of the handle finds none.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f8(%c: i1, %n: i32, %x7: i32) -> i32 {
    %x11 = arith.addi %x7, %x7 : i32
    return %x7 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o13 = transform.structured.match ops{["arith.addi", "arith.index_cast", "arith.mulsi_extended", "llvm.add", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %v14 = transform.get_result %o13[all] : (!transform.any_op) -> !transform.any_value
    %f16 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %o20, %v21 = transform.foreach %v14 : !transform.any_value -> !transform.any_op, !transform.any_value {
    ^bb0(%v19: !transform.any_value):
      transform.apply_cse to %f16 : !transform.any_op
      transform.yield %o13, %v14 : !transform.any_op, !transform.any_value
    }
    transform.yield
  }
}
