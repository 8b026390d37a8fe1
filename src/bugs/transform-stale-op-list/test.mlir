// RUN: mlir-opt %s --transform-interpreter | FileCheck %s

// CSE erases one product, after which a second round folds the difference.

// CHECK-LABEL: func @second_round
//   CHECK-NOT:   arith.muli
//       CHECK:   %[[ZERO:.*]] = arith.constant 0 : i32
//  CHECK-NEXT:   scf.yield %[[ZERO]]
func.func @second_round(%n: i32) -> i32 {
  %0 = scf.for %i = %n to %n step %n iter_args(%last = %n) -> i32 : i32 {
    %1 = arith.muli %i, %last : i32
    %2 = arith.muli %i, %last : i32
    %3 = arith.subi %1, %2 : i32
    scf.yield %3 : i32
  }
  return %0 : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %loop = transform.structured.match ops{["scf.for"]} in %root : (!transform.any_op) -> !transform.any_op
    "transform.apply_patterns"(%loop) <{apply_cse}> ({
    ^bb0:
    }) : (!transform.any_op) -> ()
    transform.yield
  }
}
