// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.muli %x0, %x0 : i32
    %x3 = arith.muli %x0, %x0 : i32
    func.call @sink(%x0) : (i32) -> ()
    %x4 = arith.constant 0 : i32
    func.call @sink(%x4) : (i32) -> ()
    %x5 = arith.addi %x4, %x3 : i32
    %x6 = arith.addi %x4, %x3 : i32
    %x7 = arith.constant 3 : i32
    return %x7 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o8 = transform.structured.match ops{["arith.subi", "arith.constant", "arith.index_cast", "scf.if", "func.call", "llvm.add", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %p9 = transform.param.constant 4 : i64 -> !transform.param<i64>
    %p10 = transform.replicate num(%o8) %p9 : !transform.any_op, !transform.param<i64>
    %o11 = transform.foreach %o8 : !transform.any_op -> !transform.any_op {
    ^bb0(%s12: !transform.any_op):
      %o13 = transform.structured.match ops{["builtin.unrealized_conversion_cast"]} in %s12 : (!transform.any_op) -> !transform.any_op
      transform.yield %o13 : !transform.any_op
    }
    %f14 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t15 = transform.merge_handles deduplicate %f14 : !transform.any_op
    %f30, %o31 = transform.foreach_match restrict_root flatten_results in %t15, %p10 @matcher18 -> @action19 : (!transform.any_op, !transform.param<i64>) -> (!transform.any_op, !transform.any_op)
    transform.debug.emit_remark_at %o31, "here" : !transform.any_op
    transform.foreach %o31, %o31 with_zip_shortest : !transform.any_op, !transform.any_op {
    ^bb0(%s32: !transform.any_op, %s33: !transform.any_op):
      %t34 = transform.merge_handles deduplicate %f30 : !transform.any_op
      "transform.apply_conversion_patterns"(%t34) <{legal_dialects = ["llvm"], partial_conversion, illegal_ops = ["func.call"]}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
      %o35 = transform.structured.match ops{["arith.addi", "arith.index_cast", "arith.mulsi_extended", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
      %o36 = "transform.get_parent_op"(%o35) <{allow_empty_results, deduplicate, op_name = "scf.for"}> : (!transform.any_op) -> !transform.any_op
      %f37 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_dce to %f37 : !transform.any_op
      transform.yield
    }
    %p38 = transform.num_associations %f30 : (!transform.any_op) -> !transform.param<i64>
    %o39 = transform.select "arith.muli" in %o31 : (!transform.any_op) -> !transform.any_op
    %o40 = transform.foreach %o39 : !transform.any_op -> !transform.any_op {
    ^bb0(%s41: !transform.any_op):
      %o42 = transform.get_consumers_of_result %s41[0] : (!transform.any_op) -> !transform.any_op
      transform.yield %o42 : !transform.any_op
    }
    "transform.print"(%o40) <{name = "here", use_local_scope}> : (!transform.any_op) -> ()
    transform.yield
  }
  transform.named_sequence @matcher18(%s16: !transform.any_op {transform.readonly}, %p17: !transform.param<i64> {transform.readonly}) -> (!transform.any_op, !transform.param<i64>) {
    transform.match.operation_name %s16 ["arith.addi", "arith.subi", "arith.mulsi_extended", "func.call", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"] : !transform.any_op
    transform.yield %s16, %p17 : !transform.any_op, !transform.param<i64>
  }
  transform.named_sequence @action19(%s20: !transform.any_op {transform.readonly}, %p21: !transform.param<i64> {transform.readonly}) -> (!transform.any_op) {
    %o24, %o25 = transform.foreach %s20, %p21 with_zip_shortest : !transform.any_op, !transform.param<i64> -> !transform.any_op, !transform.any_op {
    ^bb0(%s22: !transform.any_op, %p23: !transform.param<i64>):
      transform.debug.emit_remark_at %s22, "here" : !transform.any_op
      %t26 = transform.merge_handles %s20 : !transform.any_op
      %t27 = transform.merge_handles %s20 : !transform.any_op
      transform.yield %t26, %t27 : !transform.any_op, !transform.any_op
    }
    %p28 = transform.merge_handles %p21, %p21 : !transform.param<i64>
    %t29 = transform.merge_handles %s20 : !transform.any_op
    transform.yield %t29 : !transform.any_op
  }
}
