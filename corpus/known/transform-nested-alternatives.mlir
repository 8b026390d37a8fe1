// known on 22: sanity/null-block/alternatives-on-detached-scope
// The outer alternatives runs on a detached copy, and the inner one inserts
// its own copy into that op's null block.
// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %f61 = transform.structured.match ops{["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    %o63 = transform.alternatives %f61 : !transform.any_op -> !transform.any_op {
    ^bb0(%f64: !transform.any_op):
      %o77, %o78 = transform.alternatives %f64 : !transform.any_op -> !transform.any_op, !transform.any_op {
      ^bb0(%f79: !transform.any_op):
        transform.yield %f79, %f79 : !transform.any_op, !transform.any_op
      }, {
      ^bb0(%f82: !transform.any_op):
        transform.yield %f82, %f82 : !transform.any_op, !transform.any_op
      }, {
      ^bb0(%f90: !transform.any_op):
        transform.yield %f90, %f90 : !transform.any_op, !transform.any_op
      }
      transform.yield %f64 : !transform.any_op
    }
    transform.yield
  }
}
