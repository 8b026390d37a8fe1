// FLAGS: --transform-interpreter
// REUSE: by-size 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = scf.for %x3 = %x0 to %x0 step %n iter_args(%x4 = %x0) -> (i32) : i32 {
      %x5, %x6 = arith.mulsi_extended %x3, %x4 : i32
      %x7 = arith.constant 0 : i32
      %x8 = scf.if %c -> (i32) {
        %x9, %x10 = arith.mulsi_extended %x0, %x4 : i32
        func.call @sink(%x9) : (i32) -> ()
        func.call @sink(%x10) : (i32) -> ()
        scf.yield %x9 : i32
      } else {
        %x11 = arith.constant 0 : i32
        scf.yield %x4 : i32
      }
      scf.yield %x5 : i32
    }
    func.call @sink(%x0) : (i32) -> ()
    %x12 = arith.constant 0 : i32
    return %x12 : i32
  }
  func.func @f14(%c: i1, %n: i32, %x13: i32) -> i32 {
    %x15 = arith.constant 2 : i32
    %i16 = arith.index_cast %x13 : i32 to index
    %x17 = arith.muli %x15, %x15 : i32
    %x18 = arith.muli %x15, %x17 : i32
    func.call @sink(%x18) : (i32) -> ()
    return %x13 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %y19 = transform.param.constant [1, 2] -> !transform.any_param
    %o38 = transform.structured.match ops{["arith.subi", "arith.mulsi_extended", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %v39 = transform.get_result %o38[all] : (!transform.any_op) -> !transform.any_value
    %f20 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t21 = transform.param.constant 1 : i64 -> !transform.param<i64>
    %t22 = transform.merge_handles deduplicate %f20 : !transform.any_op
    %f23 = transform.apply_registered_pass "canonicalize" with options = {"max-iterations" = %t21, "test-convergence" = true} to %t22 : (!transform.any_op, !transform.param<i64>) -> !transform.any_op
    %t24 = transform.merge_handles deduplicate %f23 : !transform.any_op
    transform.alternatives %t24 : !transform.any_op {
    ^bb0(%f25: !transform.any_op):
      transform.yield
    }
    %o33 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.mulsi_extended"]} in %root : (!transform.any_op) -> !transform.any_op
    %o34 = transform.select "scf.for" in %o33 : (!transform.any_op) -> !transform.any_op
    %o35 = "transform.get_parent_op"(%o34) <{allow_empty_results, deduplicate, op_name = "scf.for"}> : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_param_as_remark %y19 : !transform.any_param
    %o37 = transform.structured.match ops{["arith.muli", "arith.index_cast", "arith.mulsi_extended", "scf.for", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
