// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.muli %x0, %x0 : i32
    %x3 = arith.muli %x0, %x0 : i32
    %x4 = arith.constant 1 : i32
    %x78 = arith.subi %x2, %x0 : i32
    %x5 = arith.muli %x3, %x2 : i32
    func.call @sink(%x4) : (i32) -> ()
    %x6 = arith.muli %x3, %x2 : i32
    return %x5 : i32
  }
  func.func @f8(%c: i1, %n: i32, %x7: i32) -> i32 {
    func.call @sink(%x7) : (i32) -> ()
    %x9 = arith.constant 1 : i32
    %x10 = arith.addi %x7, %x7 : i32
    %i11 = arith.index_cast %x7 : i32 to index
    %x12 = arith.constant 0 : i32
    %i13 = arith.subi %i11, %i11 : index
    %x14 = arith.addi %x12, %x12 : i32
    %x15 = arith.addi %x12, %x12 : i32
    return %x12 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o16 = transform.structured.match ops{["arith.muli", "arith.constant", "scf.for", "func.call", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.sequence %o16, %o16 : (!transform.any_op, !transform.any_op) failures(suppress) {
    ^bb0(%o17: !transform.any_op, %o18: !transform.any_op):
      %o20 = transform.foreach %o17 : !transform.any_op -> !transform.any_op {
      ^bb0(%s19: !transform.any_op):
        %f21 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
        transform.apply_cse to %f21 : !transform.any_op
        %f23, %f24, %f25 = "transform.split_handle"(%f21) <{fail_on_payload_too_small = false}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
        %t26 = transform.merge_handles %f21 : !transform.any_op
        transform.yield %t26 : !transform.any_op
      }
      %p27 = transform.num_associations %o18 : (!transform.any_op) -> !transform.param<i64>
      transform.match.param.cmpi ge %p27, %p27 : !transform.param<i64>
      %p28, %p29 = "transform.split_handle"(%p27) <{overflow_result = 0}> : (!transform.param<i64>) -> (!transform.param<i64>, !transform.param<i64>)
      transform.match.param.cmpi ne %p29, %p27 : !transform.param<i64>
      transform.yield
    }
    transform.sequence %o16 : !transform.any_op failures(suppress) {
    ^bb0(%o30: !transform.any_op):
      %o31 = transform.structured.match ops{["arith.muli", "scf.if", "func.call", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_licm to %o31 : !transform.any_op
      %p32 = transform.param.constant 0 : i64 -> !transform.param<i64>
      transform.yield
    }
    %o33 = transform.select "arith.addi" in %o16 : (!transform.any_op) -> !transform.any_op
    transform.include @callee34 failures(suppress) (%o16) : (!transform.any_op) -> ()
    transform.annotate %o16 "mark0" : !transform.any_op
    %o73 = transform.foreach %o16 : !transform.any_op -> !transform.any_op {
    ^bb0(%s74: !transform.any_op):
      %o75 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.constant", "arith.mulsi_extended", "scf.if", "scf.for", "llvm.add", "builtin.unrealized_conversion_cast"]} in %s74 : (!transform.any_op) -> !transform.any_op
      transform.yield %o75 : !transform.any_op
    }
    %v76 = transform.get_result %o73[all] : (!transform.any_op) -> !transform.any_value
    %f77 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %f77 : !transform.any_op
    transform.yield
  }
  transform.named_sequence @callee34(%o35: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}
