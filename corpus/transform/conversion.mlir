// FLAGS: --transform-interpreter
// REUSE: one-class 18407
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.addi %x0, %x0 : i32
    func.call @sink(%x0) : (i32) -> ()
    %x3 = arith.muli %x0, %x0 : i32
    %x4 = arith.muli %x0, %x0 : i32
    %x5 = arith.subi %x0, %x4 : i32
    return %x3 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o6 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.subi", "arith.mulsi_extended", "scf.if", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %o6, "here" : !transform.any_op
    %f7 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    "transform.apply_conversion_patterns"(%f7) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
    %v8 = transform.get_result %o6[all] : (!transform.any_op) -> !transform.any_value
    "transform.apply_conversion_patterns"(%f7) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
    transform.yield
  }
}
