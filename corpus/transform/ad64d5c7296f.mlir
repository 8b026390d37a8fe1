// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %x2 = scf.for %x3 = %x0 to %x0 step %n iter_args(%x4 = %x0) -> (i32) : i32 {
      %x5 = scf.if %c -> (i32) {
        scf.yield %x3 : i32
      } else {
        %x6 = arith.muli %x4, %x3 : i32
        func.call @sink(%x6) : (i32) -> ()
        scf.yield %x6 : i32
      }
      %x7 = arith.constant 3 : i32
      scf.yield %x5 : i32
    }
    %x8 = arith.muli %x2, %x0 : i32
    func.call @sink(%x2) : (i32) -> ()
    func.call @sink(%x0) : (i32) -> ()
    %x9, %x10 = arith.mulsi_extended %x8, %x2 : i32
    %x11 = scf.if %c -> (i32) {
      %x12 = arith.muli %x0, %x10 : i32
      %x13 = arith.constant 0 : i32
      %x14 = arith.muli %x10, %x13 : i32
      %x15 = arith.muli %x10, %x13 : i32
      scf.yield %x14 : i32
    } else {
      %x16 = arith.constant 1 : i32
      %x17 = arith.constant 0 : i32
      scf.yield %x9 : i32
    }
    return %x10 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o18 = transform.structured.match ops{["arith.muli", "func.call", "llvm.add"]} in %root : (!transform.any_op) -> !transform.any_op
    %p19 = transform.num_associations %o18 : (!transform.any_op) -> !transform.param<i64>
    %p20 = "transform.split_handle"(%p19) <{fail_on_payload_too_small = false}> : (!transform.param<i64>) -> (!transform.param<i64>)
    %p23, %o24 = transform.foreach %o18, %p20 with_zip_shortest : !transform.any_op, !transform.param<i64> -> !transform.param<i64>, !transform.any_op {
    ^bb0(%s21: !transform.any_op, %p22: !transform.param<i64>):
      transform.sequence %o18, %s21 : (!transform.any_op, !transform.any_op) failures(suppress) {
      ^bb0(%o25: !transform.any_op, %s26: !transform.any_op):
        transform.debug.emit_remark_at %o25, "here" : !transform.any_op
        transform.match.param.cmpi eq %p22, %p19 : !transform.param<i64>
        transform.yield
      }
      %p27 = transform.param.constant 1 : i64 -> !transform.param<i64>
      %t28 = transform.merge_handles %o18 : !transform.any_op
      transform.yield %p27, %t28 : !transform.param<i64>, !transform.any_op
    }
    %f29 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    "transform.apply_conversion_patterns"(%f29) <{legal_dialects = ["llvm"], partial_conversion, preserve_handles}> ({ transform.apply_conversion_patterns.dialect_to_llvm "arith" }, { transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter }) : (!transform.any_op) -> ()
    %f30 = transform.merge_handles deduplicate %f29, %f29 : !transform.any_op
    %o31 = transform.foreach %f30 : !transform.any_op -> !transform.any_op {
    ^bb0(%s32: !transform.any_op):
      %o33 = transform.structured.match ops{["arith.addi", "arith.mulsi_extended", "scf.if", "func.call", "llvm.add"]} in %s32 : (!transform.any_op) -> !transform.any_op
      transform.yield %o33 : !transform.any_op
    }
    transform.sequence %o31 : !transform.any_op failures(suppress) {
    ^bb0(%o34: !transform.any_op):
      %t35 = transform.merge_handles deduplicate %f29 : !transform.any_op
      transform.alternatives %t35 : !transform.any_op {
      ^bb0(%f36: !transform.any_op):
        "transform.apply_patterns"(%f36) <{apply_cse}> ({ ^bb0: }) : (!transform.any_op) -> ()
        %t37 = transform.param.constant 1 : i64 -> !transform.param<i64>
        %t38 = transform.merge_handles deduplicate %f36 : !transform.any_op
        %f39 = transform.apply_registered_pass "canonicalize" with options = {"max-iterations" = %t37, "region-simplify" = "aggressive"} to %t38 : (!transform.any_op, !transform.param<i64>) -> !transform.any_op
        %p40 = transform.param.constant 0 : i64 -> !transform.param<i64>
        transform.match.param.cmpi ne %p40, %p40 : !transform.param<i64>
        transform.yield
      }, {
      ^bb0(%f41: !transform.any_op):
        %t42 = transform.param.constant 3 : i64 -> !transform.param<i64>
        %t43 = transform.merge_handles deduplicate %f41 : !transform.any_op
        %f44 = transform.apply_registered_pass "canonicalize" with options = {"max-iterations" = %t42, "disable-patterns" = ["first", "second"]} to %t43 : (!transform.any_op, !transform.param<i64>) -> !transform.any_op
        transform.annotate %f44 "mark1" : !transform.any_op
        transform.yield
      }
      transform.yield
    }
    transform.yield
  }
}
