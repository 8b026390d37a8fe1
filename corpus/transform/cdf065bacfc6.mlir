// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x17, %x18 = arith.mulsi_extended %x0, %x0 : i32
    %x2 = scf.for %x3 = %x0 to %x0 step %n iter_args(%x4 = %x0) -> (i32) : i32 {
      %i5 = arith.index_cast %x4 : i32 to index
      %x6 = arith.constant 0 : i32
      scf.yield %x4 : i32
    }
    %x7 = arith.muli %x0, %x0 : i32
    %x8 = arith.muli %x0, %x0 : i32
    %x14 = arith.constant 1 : i32
    %x15, %x16 = arith.mulsi_extended %x14, %x8 : i32
    return %x16 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o5 = transform.structured.match ops{["arith.addi", "arith.subi", "scf.if"]} in %root : (!transform.any_op) -> !transform.any_op
    %o7, %o8 = transform.sequence %o5 : !transform.any_op -> !transform.any_op, !transform.any_op failures(suppress) {
    ^bb0(%o6: !transform.any_op):
      %f9 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      %t10 = transform.merge_handles %f9 : !transform.any_op
      "transform.apply_conversion_patterns"(%f9) <{legal_dialects = ["llvm"], partial_conversion, illegal_dialects = ["scf"], preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
      %o21 = "transform.split_handle"(%o5) <{}> : (!transform.any_op) -> (!transform.any_op)
      %t11 = transform.merge_handles %o6 : !transform.any_op
      transform.yield %t10, %t11 : !transform.any_op, !transform.any_op
    }
    transform.apply_dce to %o7 : !transform.any_op
    %o12 = transform.structured.match ops{["arith.index_cast", "arith.mulsi_extended", "func.call", "llvm.add", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.debug.emit_remark_at %o12, "here" : !transform.any_op
    %f19 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_dce to %f19 : !transform.any_op
    %f20 = transform.replicate num(%o12) %f19 : !transform.any_op, !transform.any_op
    transform.debug.emit_remark_at %o5, "here" : !transform.any_op
    transform.sequence %o12 : !transform.any_op failures(propagate) {
    ^bb0(%o13: !transform.any_op):
      %f14 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      "transform.apply_conversion_patterns"(%f14) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
      transform.apply_dce to %f14 : !transform.any_op
      transform.yield
    }
    %o16 = transform.select "arith.constant" in %o8 : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
}
