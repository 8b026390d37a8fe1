// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// The conversion replaces the unused result of the tracked op by null.

func.func @unused_result(%x: i32) {
  // expected-note @below {{[0] replaced op}}
  %0 = arith.index_cast %x : i32 to index
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-note @below {{replacement is required because this handle must be updated}}
    %cast = transform.structured.match ops{["arith.index_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{tracking listener failed to find replacement op}}
    // expected-note @below {{replacement values belong to different ops}}
    "transform.apply_conversion_patterns"(%func) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({
      transform.apply_conversion_patterns.dialect_to_llvm "arith"
    }, {
      transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
    }) : (!transform.any_op) -> ()
    transform.yield
  }
}
