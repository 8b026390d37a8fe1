// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = arith.muli %x0, %x0 : i32
    %x3 = arith.muli %x0, %x0 : i32
    %x4 = arith.constant 0 : i32
    %x5 = arith.addi %x2, %x3 : i32
    %x6 = arith.addi %x2, %x3 : i32
    %x8 = arith.addi %x5, %x2 : i32
    %x9 = arith.addi %x0, %x4 : i32
    func.call @sink(%x9) : (i32) -> ()
    return %x6 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o10 = transform.structured.match ops{["arith.subi", "arith.constant", "arith.index_cast", "scf.for", "func.call", "llvm.add", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %f11 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %t12 = transform.merge_handles deduplicate %f11 : !transform.any_op
    %o13 = transform.alternatives %t12 : !transform.any_op -> !transform.any_op {
    ^bb0(%f14: !transform.any_op):
      %v15 = transform.get_result %f14[all] : (!transform.any_op) -> !transform.any_value
      %p16 = transform.num_associations %v15 : (!transform.any_value) -> !transform.param<i64>
      transform.match.param.cmpi ne %p16, %p16 : !transform.param<i64>
      %t17 = transform.merge_handles %f14 : !transform.any_op
      transform.yield %t17 : !transform.any_op
    }, {
    ^bb0(%f18: !transform.any_op):
      %o19 = transform.foreach %f18 : !transform.any_op -> !transform.any_op {
      ^bb0(%s20: !transform.any_op):
        %o21 = transform.structured.match ops{["arith.addi", "scf.if", "scf.for", "llvm.add", "builtin.unrealized_conversion_cast"]} in %s20 : (!transform.any_op) -> !transform.any_op
        transform.yield %o21 : !transform.any_op
      }
      %v22 = transform.get_operand %o19[all] : (!transform.any_op) -> !transform.any_value
      %y23 = transform.get_type elemental %v22 : (!transform.any_value) -> !transform.any_param
      %t24 = transform.merge_handles %f18 : !transform.any_op
      transform.yield %t24 : !transform.any_op
    }, {
    ^bb0(%f25: !transform.any_op):
      %o26 = transform.foreach %f25 : !transform.any_op -> !transform.any_op {
      ^bb0(%s27: !transform.any_op):
        %o28 = transform.structured.match ops{["arith.mulsi_extended", "scf.if", "scf.for", "func.call", "llvm.add", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %s27 : (!transform.any_op) -> !transform.any_op
        transform.yield %o28 : !transform.any_op
      }
      %t29 = transform.merge_handles %f25 : !transform.any_op
      transform.yield %t29 : !transform.any_op
    }
    %o30 = "transform.split_handle"(%o13) <{overflow_result = 0}> : (!transform.any_op) -> (!transform.any_op)
    %o33 = transform.sequence %o30, %o30 : (!transform.any_op, !transform.any_op) -> !transform.any_op failures(suppress) {
    ^bb0(%o31: !transform.any_op, %o32: !transform.any_op):
      %f34 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      transform.apply_patterns to %f34 {} : !transform.any_op
      %t35 = transform.merge_handles %o13 : !transform.any_op
      transform.yield %t35 : !transform.any_op
    }
    %o37 = transform.sequence %o33 : !transform.any_op -> !transform.any_op failures(suppress) {
    ^bb0(%o36: !transform.any_op):
      %o38 = transform.foreach %o33 : !transform.any_op -> !transform.any_op {
      ^bb0(%s39: !transform.any_op):
        %o40 = transform.structured.match ops{["arith.muli", "arith.constant", "arith.mulsi_extended", "scf.for", "llvm.mul"]} in %s39 : (!transform.any_op) -> !transform.any_op
        transform.yield %o40 : !transform.any_op
      }
      "transform.print"() <{name = "here"}> : () -> ()
      %v41 = transform.get_result %o13[all] : (!transform.any_op) -> !transform.any_value
      %t42 = transform.merge_handles %o13 : !transform.any_op
      transform.yield %t42 : !transform.any_op
    }
    %o43 = "transform.split_handle"(%o37) <{overflow_result = 0}> : (!transform.any_op) -> (!transform.any_op)
    transform.apply_patterns to %o37 { transform.apply_patterns.canonicalization } : !transform.any_op
    %t44 = transform.merge_handles deduplicate %o30 : !transform.any_op
    transform.foreach %t44 : !transform.any_op {
    ^bb0(%t45: !transform.any_op):
      %f46 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
      "transform.apply_patterns"(%f46) <{apply_cse}> ({ ^bb0: }) : (!transform.any_op) -> ()
      %o49 = transform.foreach %f46 : !transform.any_op -> !transform.any_op {
      ^bb0(%s50: !transform.any_op):
        %o51 = transform.collect_matching @matcher48 in %s50 : (!transform.any_op) -> !transform.any_op
        transform.yield %o51 : !transform.any_op
      }
      transform.include @consumer52 failures(propagate) (%t45) : (!transform.any_op) -> ()
      transform.yield
    }
    transform.yield
  }
  transform.named_sequence private @matcher48(%s47: !transform.any_op {transform.readonly}) -> (!transform.any_op)
  transform.named_sequence @consumer52(%t: !transform.any_op {transform.consumed}) {
    transform.yield
  }
}
