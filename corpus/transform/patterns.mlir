// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f19(%c: i1, %n: i32, %x18: i32) -> i32 {
    %x26 = arith.muli %x18, %x18 : i32
    %x20 = arith.subi %x18, %x18 : i32
    %x21 = arith.constant 1 : i32
    %x22 = arith.constant 0 : i32
    %i23 = arith.index_cast %x22 : i32 to index
    %x24, %x25 = arith.mulsi_extended %x21, %x22 : i32
    return %x21 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o11 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.subi", "arith.constant", "arith.index_cast", "scf.if", "scf.for", "func.call", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %o12, %o13 = "transform.split_handle"(%o11) <{fail_on_payload_too_small = false}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %o14 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.index_cast", "arith.mulsi_extended", "scf.if", "scf.for", "llvm.add", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    %f15 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f15 { transform.apply_patterns.canonicalization } : !transform.any_op
    %p16 = transform.num_associations %o13 : (!transform.any_op) -> !transform.param<i64>
    %p17 = transform.replicate num(%o12) %p16 : !transform.any_op, !transform.param<i64>
    transform.debug.emit_param_as_remark %p16 : !transform.param<i64>
    transform.yield
  }
}
