// RUN: mlir-opt %s --transform-interpreter | FileCheck %s

// Patterns apply to the ops in the target, but not to the target itself.

// CHECK-LABEL: func @two_regions
//       CHECK:   scf.if
//  CHECK-NEXT:     scf.yield
//  CHECK-NEXT:   else
//  CHECK-NEXT:     scf.yield
func.func @two_regions(%c: i1, %x: i32) -> i32 {
  %0 = scf.if %c -> i32 {
    scf.yield %x : i32
  } else {
    %1 = arith.muli %x, %x : i32
    %2 = arith.muli %1, %x : i32
    scf.yield %x : i32
  }
  return %0 : i32
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %if = transform.structured.match ops{["scf.if"]} in %root : (!transform.any_op) -> !transform.any_op
    "transform.apply_patterns"(%if) <{apply_cse}> ({
      transform.apply_patterns.canonicalization
    }) : (!transform.any_op) -> ()
    transform.yield
  }
}
