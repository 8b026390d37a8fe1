// RUN: mlir-opt %s -allow-unregistered-dialect -test-legalize-patterns | FileCheck %s

// An unreachable block of the erased op uses a value of the entry block.

// CHECK-LABEL: func @outer
//   CHECK-NOT:   test.erase_op
func.func @outer() {
  "test.erase_op"() ({
    func.func @inner() {
      %0 = "test.legal_op"() : () -> i64
      return
    ^unreachable:
      "test.use"(%0) : (i64) -> ()
      return
    }
  }) : () -> ()
  "test.return"() : () -> ()
}
