// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %i2 = arith.index_cast %x0 : i32 to index
    %x3 = scf.if %c -> (i32) {
      scf.yield %x0 : i32
    } else {
      scf.yield %x0 : i32
    }
    return %x3 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f4 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    "transform.apply_conversion_patterns"(%f4) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
    transform.annotate %f4 "mark0" : !transform.any_op
    %t6 = transform.merge_handles deduplicate %f4 : !transform.any_op
    %f11 = transform.foreach_match flatten_results in %t6 @matcher7 -> @action9 : (!transform.any_op) -> (!transform.any_op)
    %f12 = transform.merge_handles %f11, %f11 : !transform.any_op
    "transform.apply_conversion_patterns"(%f11) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
    transform.apply_dce to %f11 : !transform.any_op
    %o13 = transform.structured.match ops{["llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @matcher7(%s8: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.match.operation_name %s8 ["arith.addi", "arith.subi", "arith.mulsi_extended", "scf.if", "func.call", "llvm.mul"] : !transform.any_op
    transform.yield %s8 : !transform.any_op
  }
  transform.named_sequence @action9(%s10: !transform.any_op {transform.readonly}) {
    "transform.apply_patterns"(%s10) <{apply_cse}> ({ ^bb0: }) : (!transform.any_op) -> ()
    transform.yield
  }
}
