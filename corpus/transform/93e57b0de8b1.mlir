// FLAGS: --transform-interpreter
// REUSE: one-class 0
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f6(%c: i1, %n: i32, %x5: i32) -> i32 {
    %x7 = arith.constant 0 : i32
    %x8 = arith.subi %x7, %x5 : i32
    %i10 = arith.index_cast %x5 : i32 to index
    %x26 = scf.if %c -> (i32) {
      scf.yield %x5 : i32
    } else {
      %x37 = scf.for %x38 = %x5 to %x5 step %n iter_args(%x39 = %x7) -> (i32) : i32 {
        %x40, %x41 = arith.mulsi_extended %x38, %x8 : i32
        scf.yield %x41 : i32
      }
      %x27 = arith.subi %x8, %x8 : i32
      %x44 = scf.if %c -> (i32) {
        scf.yield %x37 : i32
      } else {
        scf.yield %x7 : i32
      }
      %x35 = arith.constant 0 : i32
      scf.yield %x5 : i32
    }
    %x33 = scf.if %c -> (i32) {
      scf.yield %x26 : i32
    } else {
      %x34 = arith.muli %x26, %x5 : i32
      scf.yield %x26 : i32
    }
    %x42 = arith.addi %x8, %x33 : i32
    %x43 = arith.addi %x8, %x33 : i32
    %x14 = arith.constant 0 : i32
    %x31, %x32 = arith.mulsi_extended %x5, %x14 : i32
    %x36 = arith.muli %x14, %x32 : i32
    return %x14 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o15 = transform.structured.match ops{["arith.muli", "arith.subi", "arith.constant", "scf.if", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %o48 = transform.sequence %o15, %o15 : (!transform.any_op, !transform.any_op) -> !transform.any_op failures(suppress) {
    ^bb0(%o46: !transform.any_op, %o47: !transform.any_op):
      transform.sequence %o46 : !transform.any_op failures(suppress) {
      ^bb0(%o49: !transform.any_op):
        %o50 = transform.select "scf.for" in %o46 : (!transform.any_op) -> !transform.any_op
        transform.apply_licm to %o50 : !transform.any_op
        %o51 = transform.structured.match ops{["arith.constant", "scf.for", "llvm.add", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
        %o54, %o55 = transform.sequence %o51, %o15 : (!transform.any_op, !transform.any_op) -> !transform.any_op, !transform.any_op failures(propagate) {
        ^bb0(%o52: !transform.any_op, %o53: !transform.any_op):
          transform.debug.emit_remark_at %o51, "here" : !transform.any_op
          %p56 = transform.num_associations %o53 : (!transform.any_op) -> !transform.param<i64>
          transform.match.param.cmpi eq %p56, %p56 : !transform.param<i64>
          %t57 = transform.merge_handles %o53 : !transform.any_op
          %t58 = transform.merge_handles %o52 : !transform.any_op
          transform.yield %t57, %t58 : !transform.any_op, !transform.any_op
        }
        %p59 = transform.num_associations %o15 : (!transform.any_op) -> !transform.param<i64>
        transform.match.param.cmpi ge %p59, %p59 : !transform.param<i64>
        transform.yield
      }
      %t60 = transform.merge_handles %o47 : !transform.any_op
      transform.yield %t60 : !transform.any_op
    }
    %t61 = transform.merge_handles deduplicate %o15 : !transform.any_op
    %o72, %o73 = transform.foreach_match in %t61 @matcher63 -> @action64 : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %f74 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t75 = transform.merge_handles deduplicate %f74 : !transform.any_op
    %f76 = transform.apply_registered_pass "cse" to %t75 : (!transform.any_op) -> !transform.any_op
    "transform.apply_patterns"(%o15) <{apply_cse}> ({ ^bb0: }) : (!transform.any_op) -> ()
    transform.yield
  }
  transform.named_sequence @matcher63(%s62: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    transform.yield %s62 : !transform.any_op
  }
  transform.named_sequence @action64(%s65: !transform.any_op {transform.readonly}) -> (!transform.any_op) {
    %o66 = transform.structured.match ops{["arith.muli", "arith.constant", "arith.mulsi_extended", "scf.if", "scf.for", "llvm.add", "llvm.mul"]} in %s65 : (!transform.any_op) -> !transform.any_op
    transform.sequence %s65 : !transform.any_op failures(propagate) {
    ^bb0(%s67: !transform.any_op):
      transform.annotate %s67 "mark1" : !transform.any_op
      transform.sequence %s67 : !transform.any_op failures(suppress) {
      ^bb0(%s68: !transform.any_op):
        %o69 = transform.select "scf.for" in %o66 : (!transform.any_op) -> !transform.any_op
        transform.apply_licm to %o69 : !transform.any_op
        transform.yield
      }
      transform.yield
    }
    %o70 = transform.structured.match ops{["arith.muli", "arith.mulsi_extended", "scf.if", "scf.for", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %s65 : (!transform.any_op) -> !transform.any_op
    %t71 = transform.merge_handles %o70 : !transform.any_op
    transform.yield %t71 : !transform.any_op
  }
}
