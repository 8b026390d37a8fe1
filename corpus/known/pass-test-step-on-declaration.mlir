// known on 22: sanity/null-deref/in-step-of-test_produce_invalid_ir
// RUN: rollfuzz opt --reuse by-size -- --transform-interpreter %s
// A transform op of upstream's tests takes the first block of an empty region.
module {
  func.func private @f(index, i1, index, i1) -> (i1, i1, index, index)
  module attributes {transform.with_named_sequence} {
    transform.named_sequence @__transform_main(%arg0: !transform.any_op) {
      %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
      transform.test_produce_invalid_ir %0 : !transform.any_op
      transform.yield
    }
  }
}
