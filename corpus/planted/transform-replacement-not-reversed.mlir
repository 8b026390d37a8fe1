// shows reverse/entry-missing/op
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x9 = arith.constant 0 : i32
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o21 = transform.structured.match ops{["arith.muli", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.if", "scf.for", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %f24 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_conversion_patterns to %f24 { transform.apply_conversion_patterns.dialect_to_llvm "arith" } with type_converter { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter } {legal_dialects = ["llvm"], partial_conversion, preserve_handles} : !transform.any_op
    transform.yield
  }
}
