// known on 22: reverse/entry-left/consumed-value-handle
// forgetValueMapping reads reverseValues where it means values, so it drops no
// reverse entry.
// FLAGS: --transform-interpreter=disable-expensive-checks
module attributes {transform.with_named_sequence} {
  func.func private @sink(i32)
  func.func @f8(%c: i1, %n: i32, %x7: i32) -> i32 {
    func.call @sink(%x7) : (i32) -> ()
    return %x7 : i32
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %o24 = transform.structured.match ops{["arith.constant", "arith.index_cast", "func.call", "llvm.mul", "builtin.unrealized_conversion_cast"]} in %root : (!transform.any_op) -> !transform.any_op
    %v25 = transform.get_operand %o24[all] : (!transform.any_op) -> !transform.any_value
    transform.include @callee29 failures(propagate) (%v25, %o24) : (!transform.any_value, !transform.any_op) -> ()
    transform.yield
  }
  transform.named_sequence @callee29(%v30: !transform.any_value {transform.consumed}, %o31: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}
