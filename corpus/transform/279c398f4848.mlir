// FLAGS: --transform-interpreter
// REUSE: by-size 9984
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %i2 = arith.index_cast %x0 : i32 to index
    %x3 = arith.subi %x0, %x0 : i32
    %x4 = arith.constant 1 : i32
    %x5 = arith.muli %x3, %x4 : i32
    %x6 = arith.muli %x3, %x4 : i32
    return %x6 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o7 = transform.structured.match ops{["arith.constant", "arith.mulsi_extended", "scf.if", "scf.for", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %p10, %p11 = transform.foreach %o7, %o7 with_zip_shortest : !transform.any_op, !transform.any_op -> !transform.param<i64>, !transform.param<i64> {
    ^bb0(%s8: !transform.any_op, %s9: !transform.any_op):
      %f12 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      "transform.apply_conversion_patterns"(%f12) <{legal_dialects = ["llvm", "func", "scf"], legal_ops = ["builtin.unrealized_conversion_cast"], preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
      transform.sequence %s8 : !transform.any_op failures(suppress) {
      ^bb0(%s13: !transform.any_op):
        %o14 = transform.select "arith.muli" in %s13 : (!transform.any_op) -> !transform.any_op
        %p15 = transform.param.constant 2 : i64 -> !transform.param<i64>
        transform.match.param.cmpi ne %p15, %p15 : !transform.param<i64>
        transform.yield
      }
      %o16 = transform.select "scf.for" in %s8 : (!transform.any_op) -> !transform.any_op
      transform.apply_licm to %o16 : !transform.any_op
      %p17 = transform.num_associations %f12 : (!transform.any_op) -> !transform.param<i64>
      %p18 = transform.num_associations %s8 : (!transform.any_op) -> !transform.param<i64>
      transform.yield %p17, %p18 : !transform.param<i64>, !transform.param<i64>
    }
    %v19 = transform.get_operand %o7[all] : (!transform.any_op) -> !transform.any_value
    transform.sequence %o7 : !transform.any_op failures(suppress) {
    ^bb0(%o20: !transform.any_op):
      %o21 = transform.structured.match ops{["arith.subi", "arith.constant", "arith.mulsi_extended", "scf.if", "scf.for", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
      %v22 = transform.get_operand %o21[all] : (!transform.any_op) -> !transform.any_value
      transform.match.param.cmpi ge %p11, %p10 : !transform.param<i64>
      transform.yield
    }
    %o25 = transform.sequence %o7, %v19 : (!transform.any_op, !transform.any_value) -> !transform.any_op failures(propagate) {
    ^bb0(%o23: !transform.any_op, %v24: !transform.any_value):
      %o26 = transform.select "arith.constant" in %o7 : (!transform.any_op) -> !transform.any_op
      %t27 = transform.merge_handles %o23 : !transform.any_op
      transform.yield %t27 : !transform.any_op
    }
    transform.yield
  }
}
