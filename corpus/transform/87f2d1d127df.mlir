// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %i2 = arith.index_cast %x0 : i32 to index
    %x3 = arith.muli %x0, %x0 : i32
    %x4 = arith.muli %x0, %x0 : i32
    %x5 = arith.muli %x3, %x0 : i32
    %x6 = scf.if %c -> (i32) {
      %x7 = scf.if %c -> (i32) {
        scf.yield %x5 : i32
      } else {
        %x8 = arith.constant 0 : i32
        %x9 = arith.addi %x3, %x0 : i32
        %x10 = arith.addi %x3, %x0 : i32
        scf.yield %x10 : i32
      }
      %x11 = arith.constant 0 : i32
      %x12 = scf.for %x13 = %x11 to %x7 step %n iter_args(%x14 = %x7) -> (i32) : i32 {
        func.call @sink(%x13) : (i32) -> ()
        %x15 = arith.addi %x13, %x7 : i32
        scf.yield %x5 : i32
      }
      scf.yield %x7 : i32
    } else {
      %x16 = arith.index_cast %i2 : index to i32
      scf.yield %x16 : i32
    }
    %x17 = arith.addi %x4, %x6 : i32
    %x18 = arith.index_cast %i2 : index to i32
    %x19 = arith.constant 0 : i32
    return %x19 : i32
  }
  func.func @f21(%c: i1, %n: i32, %x20: i32) -> i32 {
    %x22, %x23 = arith.mulsi_extended %x20, %x20 : i32
    %x24 = arith.muli %x23, %x23 : i32
    %x25 = arith.subi %x23, %x22 : i32
    %x26 = arith.subi %x23, %x22 : i32
    %x27 = arith.subi %x25, %x24 : i32
    %x28 = arith.subi %x25, %x24 : i32
    func.call @sink(%x26) : (i32) -> ()
    %x29 = scf.for %x30 = %x28 to %x25 step %n iter_args(%x31 = %x28) -> (i32) : i32 {
      scf.yield %x26 : i32
    }
    %x32, %x33 = arith.mulsi_extended %x25, %x22 : i32
    return %x28 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o43 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.constant", "func.call", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %t44 = transform.merge_handles deduplicate %o43 : !transform.any_op
    transform.foreach %t44 : !transform.any_op {
    ^bb0(%t45: !transform.any_op):
      %o46 = transform.structured.match ops{["arith.addi", "arith.subi", "arith.constant", "arith.mulsi_extended", "scf.for", "llvm.add", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
      %o47 = transform.structured.match ops{["arith.muli", "arith.subi", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.for", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.include @consumer48 failures(propagate) (%t45) : (!transform.any_op) -> ()
      transform.yield
    }
    %o49 = transform.structured.match ops{["arith.subi", "arith.mulsi_extended", "scf.for", "llvm.mul"]} in %root : (!transform.any_op) -> !transform.any_op
    %o52, %o53 = transform.sequence %o49, %o49 : (!transform.any_op, !transform.any_op) -> !transform.any_op, !transform.any_op failures(suppress) {
    ^bb0(%o50: !transform.any_op, %o51: !transform.any_op):
      %o61, %o62 = transform.include @callee54 failures(propagate) (%o51, %o50) : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
      %o65, %o66 = transform.foreach %o62, %o61 with_zip_shortest : !transform.any_op, !transform.any_op -> !transform.any_op, !transform.any_op {
      ^bb0(%s63: !transform.any_op, %s64: !transform.any_op):
        %o67 = transform.foreach %o51 : !transform.any_op -> !transform.any_op {
        ^bb0(%s68: !transform.any_op):
          %o69 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.subi", "arith.index_cast", "arith.mulsi_extended", "func.call", "llvm.add", "llvm.mul"]} in %s68 : (!transform.any_op) -> !transform.any_op
          transform.yield %o69 : !transform.any_op
        }
        %o70 = transform.merge_handles deduplicate %o67, %o67 : !transform.any_op
        transform.debug.emit_remark_at %o70, "here" : !transform.any_op
        %t71 = transform.merge_handles %o70 : !transform.any_op
        %t72 = transform.merge_handles %o67 : !transform.any_op
        transform.yield %t71, %t72 : !transform.any_op, !transform.any_op
      }
      transform.foreach %o61, %o66 : !transform.any_op, !transform.any_op {
      ^bb0(%s73: !transform.any_op, %s74: !transform.any_op):
        %f75 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
        transform.apply_patterns to %f75 {} : !transform.any_op
        transform.apply_patterns to %f75 {} : !transform.any_op
        %y76 = transform.param.constant 1 : i64 -> !transform.any_param
        transform.yield
      }
      %t77 = transform.merge_handles %o65 : !transform.any_op
      %t78 = transform.merge_handles %o62 : !transform.any_op
      transform.yield %t77, %t78 : !transform.any_op, !transform.any_op
    }
    %f79 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %f79 {} : !transform.any_op
    %o34 = transform.structured.match ops{["arith.muli", "arith.subi", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.for", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.include @callee35 failures(suppress) (%o34) : (!transform.any_op) -> ()
    %o39 = transform.structured.match ops{["arith.muli", "arith.index_cast", "scf.for", "func.call", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %o40 = transform.foreach %o34 : !transform.any_op -> !transform.any_op {
    ^bb0(%s41: !transform.any_op):
      %o42 = transform.structured.match ops{["arith.addi", "arith.muli", "arith.constant", "arith.index_cast", "arith.mulsi_extended", "scf.for", "llvm.mul"]} in %s41 : (!transform.any_op) -> !transform.any_op
      transform.yield %o42 : !transform.any_op
    }
    transform.yield
  }
  transform.named_sequence @callee35(%o36: !transform.any_op {transform.readonly}) {
    %v37 = transform.get_operand %o36[1, 0] : (!transform.any_op) -> !transform.any_value
    %f38 = "transform.get_parent_op"(%o36) <{allow_empty_results, op_name = "func.func"}> : (!transform.any_op) -> !transform.any_op
    transform.yield
  }
  transform.named_sequence @consumer48(%t: !transform.any_op {transform.consumed}) {
    transform.yield
  }
  transform.named_sequence @callee54(%o55: !transform.any_op {transform.readonly}, %o56: !transform.any_op {transform.readonly}) -> (!transform.any_op, !transform.any_op) {
    %o57 = transform.merge_handles deduplicate %o56, %o55 : !transform.any_op
    %o58 = transform.merge_handles deduplicate %o57, %o57 : !transform.any_op
    transform.debug.emit_remark_at %o55, "here" : !transform.any_op
    %t59 = transform.merge_handles %o58 : !transform.any_op
    %t60 = transform.merge_handles %o55 : !transform.any_op
    transform.yield %t59, %t60 : !transform.any_op, !transform.any_op
  }
}
