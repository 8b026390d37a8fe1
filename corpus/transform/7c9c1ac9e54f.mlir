// FLAGS: --transform-interpreter=disable-expensive-checks
// REUSE: by-size 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    func.call @sink(%x0) : (i32) -> ()
    %x2 = arith.subi %x0, %x0 : i32
    func.call @sink(%x0) : (i32) -> ()
    %x3 = arith.addi %x2, %x0 : i32
    %x4 = arith.addi %x2, %x0 : i32
    %x5 = arith.constant 0 : i32
    %i6 = arith.index_cast %x5 : i32 to index
    %x7, %x8 = arith.mulsi_extended %x4, %x2 : i32
    return %x2 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o9 = transform.structured.match ops{["arith.mulsi_extended", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %root {} : !transform.any_op
    %p10 = transform.num_associations %o9 : (!transform.any_op) -> !transform.param<i64>
    transform.debug.emit_param_as_remark %p10 : !transform.param<i64>
    %f11 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t12 = transform.param.constant 2 : i64 -> !transform.param<i64>
    %t13 = transform.merge_handles deduplicate %f11 : !transform.any_op
    %f14 = transform.apply_registered_pass "canonicalize" with options = {"max-iterations" = %t12, "disable-patterns" = ["first", "second"]} to %t13 : (!transform.any_op, !transform.param<i64>) -> !transform.any_op
    %v15 = transform.get_operand %f14[all] : (!transform.any_op) -> !transform.any_value
    %y16 = transform.get_type %v15 : (!transform.any_value) -> !transform.any_param
    %v17, %v18 = "transform.split_handle"(%v15) <{fail_on_payload_too_small = false}> : (!transform.any_value) -> (!transform.any_value, !transform.any_value)
    transform.yield
  }
}
