// known on 22: freed/value/no-notice-from-apply_conversion_patterns/builtin.unrealized_conversion_cast
// A value handle follows a conversion's replacement to a cast, which
// reconcileUnrealizedCasts then erases without telling the listener.
// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x9 = arith.constant 0 : i32
    %i10 = arith.index_cast %x9 : i32 to index
    return %x0 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o11 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.index_cast", "arith.mulsi_extended", "scf.for", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %v12 = transform.get_result %o11[all] : (!transform.any_op) -> !transform.any_value
    transform.foreach %o11 : !transform.any_op {
    ^bb0(%s15: !transform.any_op):
      %f17 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_conversion_patterns to %f17 { transform.apply_conversion_patterns.dialect_to_llvm "arith" } with type_converter { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter } {legal_dialects = ["llvm"], partial_conversion, preserve_handles} : !transform.any_op
      transform.yield
    }
    transform.sequence %o11 : !transform.any_op failures(propagate) {
    ^bb0(%o18: !transform.any_op):
      %v23 = transform.merge_handles deduplicate %v12, %v12 : !transform.any_value
      transform.yield
    }
    transform.yield
  }
}
