// FLAGS: --transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f1(%c: i1, %n: i32, %x0: i32) -> i32 {
    %k2 = arith.constant dense<1> : vector<2xi32>
    %x3 = arith.constant 1 : i32
    return %x3 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o4 = transform.structured.match ops{["arith.constant"]} in %root : (!transform.any_op) -> !transform.any_op
    %v5 = transform.get_result %o4[all] : (!transform.any_op) -> !transform.any_value
    %y6 = transform.get_type elemental %v5 : (!transform.any_value) -> !transform.any_param
    %o7 = transform.select "arith.addi" in %o4 : (!transform.any_op) -> !transform.any_op
    transform.match.operation_empty %o7 : !transform.any_op
    %p8 = transform.param.constant 1 : i64 -> !transform.param<i64>
    %p9 = transform.num_associations %o4 : (!transform.any_op) -> !transform.param<i64>
    transform.match.param.cmpi gt %p9, %p8 : !transform.param<i64>
    transform.sequence %o4 : !transform.any_op failures(suppress) {
    ^bb0(%o10: !transform.any_op):
      transform.match.param.cmpi eq %p9, %p8 : !transform.param<i64>
      transform.yield
    }
    transform.annotate %o4 "value" = %p8 : !transform.any_op, !transform.param<i64>
    transform.verify %o4 : !transform.any_op
    transform.yield
  }
}
