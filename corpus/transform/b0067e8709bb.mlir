// FLAGS: --transform-interpreter=disable-expensive-checks
// REUSE: by-size 6548
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.subi %x0, %x0 : i32
    %x3 = arith.subi %x0, %x0 : i32
    %x4 = arith.addi %x0, %x3 : i32
    %x5 = arith.addi %x0, %x3 : i32
    %x6 = scf.if %c -> (i32) {
      %x7 = arith.subi %x5, %x0 : i32
      %x8 = arith.subi %x5, %x0 : i32
      %i9 = arith.index_cast %x5 : i32 to index
      %x10 = arith.constant 3 : i32
      scf.yield %x5 : i32
    } else {
      %x11 = arith.subi %x0, %x4 : i32
      scf.yield %x2 : i32
    }
    return %x4 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o12 = transform.structured.match ops{["arith.muli", "arith.index_cast", "arith.mulsi_extended", "scf.for", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %o13 = transform.merge_handles deduplicate %o12, %o12 : !transform.any_op
    %f25 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t26 = transform.merge_handles deduplicate %f25 : !transform.any_op
    %o68 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.subi", "scf.for", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %t69 = transform.merge_handles deduplicate %o68 : !transform.any_op
    transform.alternatives %t69 : !transform.any_op {
    ^bb0(%f70: !transform.any_op):
      %f71 = transform.replicate num(%f70) %f70 : !transform.any_op, !transform.any_op
      %p72 = transform.param.constant 0 : i64 -> !transform.param<i64>
      transform.match.param.cmpi ge %p72, %p72 : !transform.param<i64>
      transform.yield
    }, {
    ^bb0(%f73: !transform.any_op):
      transform.include @callee74 failures(propagate) (%f73, %f73) : (!transform.any_op, !transform.any_op) -> ()
      transform.yield
    }
    transform.yield
  }
  transform.named_sequence @callee74(%f75: !transform.any_op {transform.readonly}, %f76: !transform.any_op {transform.readonly}) {
    %t77 = transform.merge_handles deduplicate %f76 : !transform.any_op
    transform.alternatives %t77 : !transform.any_op {
    ^bb0(%f78: !transform.any_op):
      %p79 = transform.num_associations %f78 : (!transform.any_op) -> !transform.param<i64>
      %p80 = transform.replicate num(%f78) %p79 : !transform.any_op, !transform.param<i64>
      transform.match.param.cmpi le %p80, %p80 : !transform.param<i64>
      transform.match.param.cmpi ne %p79, %p79 : !transform.param<i64>
      transform.yield
    }, {
    ^bb0(%f81: !transform.any_op):
      %o82 = transform.foreach %f81 : !transform.any_op -> !transform.any_op {
      ^bb0(%s83: !transform.any_op):
        %o84 = transform.structured.match ops{["arith.addi", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.for", "func.call", "llvm.add", "llvm.mul"]} in %s83 : (!transform.any_op) -> !transform.any_op
        transform.yield %o84 : !transform.any_op
      }
      %p85 = transform.num_associations %o82 : (!transform.any_op) -> !transform.param<i64>
      %v86 = transform.get_result %o82[-1] : (!transform.any_op) -> !transform.any_value
      transform.yield
    }
    transform.yield
  }
}
