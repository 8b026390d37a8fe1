// RUN: mlir-opt %s -allow-unregistered-dialect -test-legalize-patterns -verify-diagnostics

// The pattern converts the block while it is in the region of an
// OperationState. The failure that follows rolls that back.

// expected-remark@+1 {{applyPartialConversion failed}}
module {
  func.func @rolled_back() {
    "test.detached_signature_conversion"() ({
    ^bb0(%arg: i64):
      "test.return"() : () -> ()
    }) : () -> ()
    // expected-error@+1 {{failed to legalize operation 'test.illegal_op_f'}}
    %0 = "test.illegal_op_f"() : () -> i32
    "test.return"() : () -> ()
  }
}
