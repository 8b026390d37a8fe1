// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.muli %x0, %x0 : i32
    %x25 = scf.if %c -> (i32) {
      %x31 = scf.if %c -> (i32) {
        %x32 = arith.muli %x2, %x2 : i32
        %x33 = arith.constant 1 : i32
        scf.yield %x33 : i32
      } else {
        scf.yield %x0 : i32
      }
      %i26 = arith.index_cast %x0 : i32 to index
      %x28 = arith.addi %x0, %x2 : i32
      %x29 = arith.addi %x0, %x2 : i32
      func.call @sink(%x2) : (i32) -> ()
      %x27 = arith.subi %x2, %x2 : i32
      scf.yield %x27 : i32
    } else {
      scf.yield %x0 : i32
    }
    %x3 = arith.muli %x0, %x0 : i32
    %x4 = arith.constant 1 : i32
    %x5 = arith.muli %x3, %x2 : i32
    %x6 = arith.muli %x3, %x2 : i32
    return %x5 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o4 = transform.structured.match ops{["arith.muli", "arith.constant", "arith.mulsi_extended", "scf.if", "func.call", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %v5 = transform.get_result %o4[all] : (!transform.any_op) -> !transform.any_value
    transform.annotate %o4 "mark0" : !transform.any_op
    %w9 = transform.merge_handles deduplicate %v5 : !transform.any_value
    %o11, %v12 = transform.foreach %w9 : !transform.any_value -> !transform.any_op, !transform.any_value {
    ^bb0(%w10: !transform.any_value):
      %o13 = transform.structured.match ops{["arith.addi", "scf.if"]} in %root : (!transform.any_op) -> !transform.any_op
      %t14 = transform.merge_handles %o13 : !transform.any_op
      %v15 = transform.get_operand %o13[all] : (!transform.any_op) -> !transform.any_value
      %w16 = transform.merge_handles %v15 : !transform.any_value
      transform.include @consumer17 failures(propagate) (%w10) : (!transform.any_value) -> ()
      transform.yield %t14, %w16 : !transform.any_op, !transform.any_value
    }
    transform.apply_dce to %o11 : !transform.any_op
    transform.debug.emit_remark_at %o4, "here" : !transform.any_op
    %f6 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    "transform.apply_patterns"(%f6) <{apply_cse}> ({ ^bb0: }) : (!transform.any_op) -> ()
    "transform.print"(%o4) <{assume_verified, use_local_scope}> : (!transform.any_op) -> ()
    transform.yield
  }
  transform.named_sequence @consumer17(%t: !transform.any_value {transform.consumed}) {
    transform.yield
  }
}
