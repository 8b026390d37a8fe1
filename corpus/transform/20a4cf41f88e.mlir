// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %i2 = arith.index_cast %x0 : i32 to index
    %x3, %x4 = arith.mulsi_extended %x0, %x0 : i32
    %x5 = arith.subi %x3, %x0 : i32
    %x6 = scf.for %x7 = %x5 to %x3 step %n iter_args(%x8 = %x4) -> (i32) : i32 {
      %x9 = arith.subi %x7, %x7 : i32
      scf.yield %x9 : i32
    }
    func.call @sink(%x3) : (i32) -> ()
    %x10 = arith.constant 0 : i32
    func.call @sink(%x0) : (i32) -> ()
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f11 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t12 = transform.merge_handles deduplicate %f11 : !transform.any_op
    transform.alternatives %t12 : !transform.any_op {
    ^bb0(%f13: !transform.any_op):
      "transform.apply_patterns"(%f13) <{max_num_rewrites = 1}> ({ ^bb0: }) : (!transform.any_op) -> ()
      transform.apply_cse to %f13 : !transform.any_op
      transform.debug.emit_remark_at %f13, "here" : !transform.any_op
      %f14 = transform.merge_handles deduplicate %f13, %f13 : !transform.any_op
      %v15 = transform.get_operand %f14[all] : (!transform.any_op) -> !transform.any_value
      %p16 = transform.num_associations %v15 : (!transform.any_value) -> !transform.param<i64>
      transform.match.param.cmpi ne %p16, %p16 : !transform.param<i64>
      transform.yield
    }, {
    ^bb0(%f17: !transform.any_op):
      %t18 = transform.merge_handles deduplicate %f17 : !transform.any_op
      "transform.apply_conversion_patterns"(%t18) <{legal_dialects = ["llvm", "func", "scf"], legal_ops = ["builtin.unrealized_conversion_cast"]}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }) : (!transform.any_op) -> ()
      "transform.apply_patterns"(%f17) <{apply_cse}> ({ transform.apply_patterns.canonicalization }) : (!transform.any_op) -> ()
      transform.yield
    }
    %o19 = transform.structured.match ops{["arith.constant", "arith.mulsi_extended", "scf.if", "scf.for", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    "transform.apply_patterns"(%o19) <{apply_cse}> ({ ^bb0: }) : (!transform.any_op) -> ()
    transform.apply_cse to %o19 : !transform.any_op
    transform.sequence %o19 : !transform.any_op failures(propagate) {
    ^bb0(%o20: !transform.any_op):
      %o22, %o23 = transform.sequence %o20 : !transform.any_op -> !transform.any_op, !transform.any_op failures(suppress) {
      ^bb0(%o21: !transform.any_op):
        %f27 = "transform.get_parent_op"(%o21) <{op_name = "func.func"}> : (!transform.any_op) -> !transform.any_op
        %t25 = transform.merge_handles %o21 : !transform.any_op
        %t26 = transform.merge_handles %o20 : !transform.any_op
        transform.yield %t25, %t26 : !transform.any_op, !transform.any_op
      }
      transform.yield
    }
    transform.yield
  }
}
