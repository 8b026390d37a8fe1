// FLAGS: --transform-interpreter
// REUSE: by-size 40081
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %i2 = arith.index_cast %x0 : i32 to index
    %x3 = arith.constant 0 : i32
    %x4 = arith.index_cast %i2 : index to i32
    return %x0 : i32
  }
  func.func @f6(%c: i1, %n: i32, %x5: i32) -> i32 {
    %x7 = arith.addi %x5, %x5 : i32
    %x8 = arith.constant 1 : i32
    %x20 = arith.addi %x7, %x5 : i32
    %x21 = arith.addi %x7, %x5 : i32
    %x9 = arith.addi %x7, %x8 : i32
    %x10 = arith.addi %x7, %x8 : i32
    %x11 = arith.constant 0 : i32
    %x12 = arith.constant 2 : i32
    %x13 = arith.addi %x12, %x10 : i32
    return %x11 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f14 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    "transform.apply_conversion_patterns"(%f14) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
    %o15 = transform.foreach %f14 : !transform.any_op -> !transform.any_op {
    ^bb0(%s16: !transform.any_op):
      %o17 = transform.get_consumers_of_result %s16[0] : (!transform.any_op) -> !transform.any_op
      transform.yield %o17 : !transform.any_op
    }
    transform.debug.emit_remark_at %f14, "here" : !transform.any_op
    %t18 = transform.merge_handles deduplicate %f14 : !transform.any_op
    %v22 = transform.get_result %o15[all] : (!transform.any_op) -> !transform.any_value
    transform.apply_patterns to %f14 { transform.apply_patterns.canonicalization } : !transform.any_op
    %o23 = transform.structured.match ops{["arith.addi", "scf.for", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %f19 = transform.apply_registered_pass "cse" to %t18 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
