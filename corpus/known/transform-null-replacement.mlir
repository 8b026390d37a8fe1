// known on 22: sanity/null-value/tracked-op-replaced-by-null
// Conversions and some patterns replace an unused result by null. If a handle
// holds the op, notifyPayloadReplacementNotFound asks null for its location.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x10 = scf.for %x11 = %x0 to %x0 step %n iter_args(%x12 = %x0) -> (i32) : i32 {
      %i13 = arith.index_cast %x0 : i32 to index
      scf.yield %x0 : i32
    }
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o21 = transform.structured.match ops{["arith.constant", "arith.index_cast", "scf.if", "llvm.add", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %f22 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_conversion_patterns to %f22 { transform.apply_conversion_patterns.dialect_to_llvm "arith" } with type_converter { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter } {legal_dialects = ["llvm"], partial_conversion, preserve_handles} : !transform.any_op
    transform.yield
  }
}
