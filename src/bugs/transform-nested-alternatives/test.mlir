// RUN: mlir-opt %s --transform-interpreter --verify-diagnostics

// The scope that an alternative is given is a detached clone.

// expected-note @below {{scope}}
func.func private @scope()

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %func = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.alternatives %func : !transform.any_op {
    ^bb0(%outer: !transform.any_op):
      // expected-error @below {{scope must be in a block}}
      transform.alternatives %outer : !transform.any_op {
      ^bb0(%inner: !transform.any_op):
        transform.annotate %inner "tried" : !transform.any_op
      }
    }
    transform.yield
  }
}
