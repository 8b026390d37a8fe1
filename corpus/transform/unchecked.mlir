// FLAGS: --transform-interpreter=disable-expensive-checks
// REUSE: by-size 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.addi %x0, %x0 : i32
    %x3 = scf.if %c -> (i32) {
      scf.yield %x2 : i32
    } else {
      scf.yield %x0 : i32
    }
    %x4 = arith.muli %x3, %x0 : i32
    %x5 = arith.muli %x3, %x0 : i32
    %x6 = arith.muli %x3, %x0 : i32
    %x7 = arith.muli %x3, %x0 : i32
    %x8 = arith.subi %x0, %x5 : i32
    return %x4 : i32
  }
  func.func @f10(%c: i1, %n: i32, %x9: i32) -> i32 {
    %i11 = arith.index_cast %x9 : i32 to index
    %x12 = scf.if %c -> (i32) {
      func.call @sink(%x9) : (i32) -> ()
      %x13 = arith.index_cast %i11 : index to i32
      %x14 = arith.addi %x9, %x13 : i32
      scf.yield %x13 : i32
    } else {
      scf.yield %x9 : i32
    }
    %x15, %x16 = arith.mulsi_extended %x9, %x9 : i32
    %x17 = arith.constant 1 : i32
    %x18 = arith.subi %x17, %x16 : i32
    %x19 = arith.subi %x12, %x9 : i32
    %x20 = arith.subi %x12, %x9 : i32
    %x21 = scf.for %x22 = %x12 to %x19 step %n iter_args(%x23 = %x20) -> (i32) : i32 {
      scf.yield %x22 : i32
    }
    return %x20 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f24 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_dce to %f24 : !transform.any_op
    transform.debug.emit_remark_at %f24, "here" : !transform.any_op
    %p32, %o33 = transform.include @callee25 failures(suppress) (%f24, %f24) : (!transform.any_op, !transform.any_op) -> (!transform.param<i64>, !transform.any_op)
    %f34 = "transform.get_parent_op"(%o33) <{allow_empty_results, op_name = "func.func"}> : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @callee25(%f26: !transform.any_op {transform.readonly}, %f27: !transform.any_op {transform.readonly}) -> (!transform.param<i64>, !transform.any_op) {
    %t28 = transform.merge_handles deduplicate %f26 : !transform.any_op
    %f29 = transform.apply_registered_pass "cse" to %t28 : (!transform.any_op) -> !transform.any_op
    %p30 = transform.param.constant 0 : i64 -> !transform.param<i64>
    %t31 = transform.merge_handles %f29 : !transform.any_op
    transform.yield %p30, %t31 : !transform.param<i64>, !transform.any_op
  }
}
