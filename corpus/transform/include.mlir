// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = scf.if %c -> (i32) {
      %x3 = scf.for %x4 = %x0 to %x0 step %n iter_args(%x5 = %x0) -> (i32) : i32 {
        func.call @sink(%x5) : (i32) -> ()
        func.call @sink(%x4) : (i32) -> ()
        %x6 = arith.constant 3 : i32
        scf.yield %x6 : i32
      }
      scf.yield %x3 : i32
    } else {
      scf.yield %x0 : i32
    }
    %x7 = arith.subi %x2, %x0 : i32
    func.call @sink(%x7) : (i32) -> ()
    %x35 = scf.for %x36 = %x2 to %x2 step %n iter_args(%x37 = %x0) -> (i32) : i32 {
      %x38 = arith.constant 1 : i32
      %x39 = arith.muli %x37, %x38 : i32
      %x40 = arith.muli %x37, %x38 : i32
      scf.yield %x7 : i32
    }
    %i8 = arith.index_cast %x7 : i32 to index
    %x9 = arith.index_cast %i8 : index to i32
    return %x9 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o10 = transform.structured.match ops{["arith.muli", "arith.index_cast", "scf.for", "func.call", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %f11 = "transform.get_parent_op"(%o10) <{allow_empty_results, deduplicate, op_name = "func.func"}> : (!transform.any_op) -> !transform.any_op
    transform.apply_dce to %o10 : !transform.any_op
    %v21 = transform.get_result %f11[all] : (!transform.any_op) -> !transform.any_value
    %t29 = transform.merge_handles deduplicate %f11 : !transform.any_op
    %o30 = transform.alternatives %t29 : !transform.any_op -> !transform.any_op {
    ^bb0(%f31: !transform.any_op):
      %f32 = "transform.split_handle"(%f31) <{overflow_result = 0}> : (!transform.any_op) -> (!transform.any_op)
      %t33 = transform.merge_handles %f31 : !transform.any_op
      transform.yield %t33 : !transform.any_op
    }
    %v34 = transform.get_result %o30[all] : (!transform.any_op) -> !transform.any_value
    transform.yield
  }
  transform.named_sequence @consumer47(%t: !transform.any_value {transform.consumed}) {
    transform.yield
  }
}
