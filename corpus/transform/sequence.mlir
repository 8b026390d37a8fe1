// FLAGS: --transform-interpreter=disable-expensive-checks
// REUSE: one-class 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.subi %x0, %x0 : i32
    %x3 = arith.subi %x0, %x0 : i32
    %x4 = arith.subi %x0, %x3 : i32
    return %x2 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o5 = transform.structured.match ops{["arith.addi", "arith.subi", "scf.if"]} in %root : (!transform.any_op) -> !transform.any_op
    %o7, %o8 = transform.sequence %o5 : !transform.any_op -> !transform.any_op, !transform.any_op failures(suppress) {
    ^bb0(%o6: !transform.any_op):
      %f9 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_dce to %f9 : !transform.any_op
      %t10 = transform.merge_handles %f9 : !transform.any_op
      %t11 = transform.merge_handles %o5 : !transform.any_op
      transform.yield %t10, %t11 : !transform.any_op, !transform.any_op
    }
    transform.apply_dce to %o7 : !transform.any_op
    %o12 = transform.structured.match ops{["arith.index_cast", "arith.mulsi_extended", "func.call", "llvm.add", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %o12, "here" : !transform.any_op
    transform.debug.emit_remark_at %o5, "here" : !transform.any_op
    transform.sequence %o12 : !transform.any_op failures(propagate) {
    ^bb0(%o13: !transform.any_op):
      %f14 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      "transform.apply_conversion_patterns"(%f14) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
      transform.apply_dce to %f14 : !transform.any_op
      %o15 = transform.structured.match ops{["arith.addi", "func.call", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.yield
    }
    %o16 = transform.select "arith.constant" in %o8 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
