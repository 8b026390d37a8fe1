// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// The results gather the matches below all roots, however many there are.

// expected-remark @below {{match}}
func.func private @first()
// expected-remark @below {{match}}
func.func private @second()

module attributes {transform.with_named_sequence} {
  transform.named_sequence @with_parent(%op: !transform.any_op {transform.readonly})
      -> (!transform.any_op, !transform.any_op) {
    %parent = transform.get_parent_op %op : (!transform.any_op) -> !transform.any_op
    transform.yield %op, %parent : !transform.any_op, !transform.any_op
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %no_root = transform.structured.match ops{["func.call"]} in %root : (!transform.any_op) -> !transform.any_op
    %none:2 = transform.collect_matching @with_parent in %no_root
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.debug.emit_remark_at %none#0, "no match" : !transform.any_op

    %two_roots = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %both:2 = transform.collect_matching @with_parent in %two_roots
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.debug.emit_remark_at %both#0, "match" : !transform.any_op
    transform.yield
  }
}
