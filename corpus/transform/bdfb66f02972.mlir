// FLAGS: --transform-interpreter=disable-expensive-checks
// REUSE: by-size 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x41, %x42 = arith.mulsi_extended %x0, %x0 : i32
    %x2 = arith.subi %x0, %x0 : i32
    %x3 = scf.if %c -> (i32) {
      scf.yield %x2 : i32
    } else {
      %x4 = arith.subi %x2, %x0 : i32
      %i45 = arith.index_cast %x4 : i32 to index
      %x5, %x6 = arith.mulsi_extended %x4, %x0 : i32
      scf.yield %x6 : i32
    }
    %x7 = arith.addi %x3, %x2 : i32
    %x8 = arith.addi %x3, %x2 : i32
    return %x8 : i32
  }
  func.func @f10(%c: i1, %n: i32, %x9: i32) -> i32 {
    %x11 = arith.addi %x9, %x9 : i32
    %x12 = arith.subi %x11, %x9 : i32
    %x13 = arith.subi %x11, %x9 : i32
    %i14 = arith.index_cast %x11 : i32 to index
    %x15, %x16 = arith.mulsi_extended %x11, %x12 : i32
    %x46 = arith.constant 1 : i32
    return %x16 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o17 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.constant", "arith.index_cast", "scf.if", "scf.for", "func.call", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %p19, %o20 = transform.foreach %o17 : !transform.any_op -> !transform.param<i64>, !transform.any_op {
    ^bb0(%s18: !transform.any_op):
      %o43 = transform.merge_handles %o17, %s18 : !transform.any_op
      %o44 = transform.structured.match ops{["arith.muli", "arith.constant", "scf.if", "scf.for", "func.call", "llvm.add", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.foreach %o17, %s18 with_zip_shortest : !transform.any_op, !transform.any_op {
      ^bb0(%s21: !transform.any_op, %s22: !transform.any_op):
        transform.foreach %s22, %s18 with_zip_shortest : !transform.any_op, !transform.any_op {
        ^bb0(%s23: !transform.any_op, %s24: !transform.any_op):
          %o25 = transform.structured.match ops{["arith.addi", "arith.index_cast", "arith.mulsi_extended", "scf.for", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
          %f26 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
          "transform.apply_patterns"(%f26) <{max_iterations = 1}> ({ ^bb0: }) : (!transform.any_op) -> ()
          transform.yield
        }
        transform.yield
      }
      %o27 = transform.merge_handles deduplicate %o17, %o17 : !transform.any_op
      %p28 = transform.num_associations %s18 : (!transform.any_op) -> !transform.param<i64>
      %t29 = transform.merge_handles %o27 : !transform.any_op
      transform.yield %p28, %t29 : !transform.param<i64>, !transform.any_op
    }
    %o31 = transform.sequence %o20 : !transform.any_op -> !transform.any_op failures(suppress) {
    ^bb0(%o30: !transform.any_op):
      %t35 = transform.merge_handles %o17 : !transform.any_op
      transform.yield %t35 : !transform.any_op
    }
    transform.debug.emit_param_as_remark %p19 : !transform.param<i64>
    %p36 = transform.merge_handles %p19, %p19 : !transform.param<i64>
    %o37 = transform.select "arith.muli" in %o31 : (!transform.any_op) -> !transform.any_op
    %o38 = transform.foreach %o37 : !transform.any_op -> !transform.any_op {
    ^bb0(%s39: !transform.any_op):
      %o40 = transform.get_consumers_of_result %s39[0] : (!transform.any_op) -> !transform.any_op
      transform.yield %o40 : !transform.any_op
    }
    transform.yield
  }
}
