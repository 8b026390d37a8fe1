// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.constant 0 : i32
    %x3 = scf.if %c -> (i32) {
      %x4 = scf.if %c -> (i32) {
        %x5 = arith.subi %x2, %x2 : i32
        %x6 = arith.constant 1 : i32
        scf.yield %x5 : i32
      } else {
        scf.yield %x0 : i32
      }
      scf.yield %x2 : i32
    } else {
      %x7 = arith.muli %x2, %x2 : i32
      scf.yield %x7 : i32
    }
    %i8 = arith.index_cast %x2 : i32 to index
    %x9 = scf.if %c -> (i32) {
      %x10 = scf.if %c -> (i32) {
        scf.yield %x3 : i32
      } else {
        %x11 = arith.muli %x3, %x3 : i32
        %x12 = arith.constant 1 : i32
        scf.yield %x2 : i32
      }
      %x13 = arith.addi %x10, %x2 : i32
      %x14 = arith.subi %x0, %x13 : i32
      scf.yield %x14 : i32
    } else {
      scf.yield %x2 : i32
    }
    %x15 = arith.constant 1 : i32
    return %x9 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f16 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t17 = transform.merge_handles deduplicate %f16 : !transform.any_op
    transform.alternatives %t17 : !transform.any_op {
    ^bb0(%f18: !transform.any_op):
      %o19 = transform.foreach %f18 : !transform.any_op -> !transform.any_op {
      ^bb0(%s20: !transform.any_op):
        %o21 = transform.structured.match ops{["arith.mulsi_extended", "scf.if", "scf.for", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %s20 : (!transform.any_op) -> !transform.any_op
        transform.yield %o21 : !transform.any_op
      }
      transform.debug.emit_remark_at %o19, "here" : !transform.any_op
      transform.yield
    }
    %o22 = transform.structured.match ops{["arith.subi", "arith.constant", "arith.index_cast", "scf.for", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %o23 = transform.foreach %o22 : !transform.any_op -> !transform.any_op {
    ^bb0(%s24: !transform.any_op):
      %o25 = transform.get_consumers_of_result %s24[0] : (!transform.any_op) -> !transform.any_op
      transform.yield %o25 : !transform.any_op
    }
    transform.debug.emit_remark_at %o23, "here" : !transform.any_op
    transform.yield
  }
}
