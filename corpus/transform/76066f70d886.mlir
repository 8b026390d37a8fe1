// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2, %x3 = arith.mulsi_extended %x0, %x0 : i32
    %x4 = arith.constant 2 : i32
    %x5 = arith.subi %x3, %x2 : i32
    %x6 = arith.subi %x3, %x2 : i32
    func.call @sink(%x3) : (i32) -> ()
    %x37 = scf.if %c -> (i32) {
      scf.yield %x5 : i32
    } else {
      %i38 = arith.index_cast %x0 : i32 to index
      %x39, %x40 = arith.mulsi_extended %x0, %x0 : i32
      scf.yield %x4 : i32
    }
    return %x6 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o7 = transform.structured.match ops{["arith.mulsi_extended", "scf.if", "func.call"]} in %root : (!transform.any_op) -> !transform.any_op
    %o8 = transform.replicate num(%o7) %o7 : !transform.any_op, !transform.any_op
    %f9 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t10 = transform.merge_handles deduplicate %f9 : !transform.any_op
    %v11 = transform.get_operand %o8[all] : (!transform.any_op) -> !transform.any_value
    %f33 = transform.foreach_match flatten_results in %t10, %v11 @matcher14 -> @action15, @matcher20 -> @action23 : (!transform.any_op, !transform.any_value) -> (!transform.any_op)
    %o34 = transform.foreach %f33 : !transform.any_op -> !transform.any_op {
    ^bb0(%s35: !transform.any_op):
      %o36 = transform.structured.match ops{["arith.subi", "arith.mulsi_extended", "scf.for", "func.call", "llvm.add"]} in %s35 : (!transform.any_op) -> !transform.any_op
      transform.yield %o36 : !transform.any_op
    }
    transform.yield
  }
  transform.named_sequence @matcher14(%s12: !transform.any_op {transform.readonly}, %v13: !transform.any_value {transform.readonly}) -> (!transform.any_op, !transform.any_value) {
    transform.match.operation_name %s12 ["arith.addi", "arith.muli", "arith.index_cast", "scf.if", "scf.for", "func.call"] : !transform.any_op
    transform.yield %s12, %v13 : !transform.any_op, !transform.any_value
  }
  transform.named_sequence @action15(%s16: !transform.any_op {transform.readonly}, %v17: !transform.any_value {transform.readonly}) {
    transform.debug.emit_remark_at %v17, "here" : !transform.any_value
    transform.yield
  }
  transform.named_sequence @matcher20(%s18: !transform.any_op {transform.readonly}, %v19: !transform.any_value {transform.readonly}) -> (!transform.any_op, !transform.any_value) {
    transform.match.operation_name %s18 ["arith.addi", "arith.subi", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.if", "scf.for", "func.call", "llvm.mul"] : !transform.any_op
    %o21 = transform.get_producer_of_operand %s18[1] : (!transform.any_op) -> !transform.any_op
    %o22 = transform.merge_handles deduplicate %s18, %o21 : !transform.any_op
    transform.yield %s18, %v19 : !transform.any_op, !transform.any_value
  }
  transform.named_sequence @consumer32(%t: !transform.any_op {transform.consumed}) {
    transform.yield
  }
  transform.named_sequence @action23(%s24: !transform.any_op {transform.readonly}, %v25: !transform.any_value {transform.readonly}) {
    %t26 = transform.merge_handles deduplicate %s24 : !transform.any_op
    %o28 = transform.foreach %t26 : !transform.any_op -> !transform.any_op {
    ^bb0(%t27: !transform.any_op):
      %v29 = "transform.split_handle"(%v25) <{fail_on_payload_too_small = false}> : (!transform.any_value) -> (!transform.any_value)
      %o30 = transform.structured.match ops{["arith.subi", "scf.for", "llvm.mul"]} in %s24 : (!transform.any_op) -> !transform.any_op
      %t31 = transform.merge_handles %o30 : !transform.any_op
      transform.include @consumer32 failures(propagate) (%t27) : (!transform.any_op) -> ()
      transform.yield %t31 : !transform.any_op
    }
    transform.yield
  }
}
