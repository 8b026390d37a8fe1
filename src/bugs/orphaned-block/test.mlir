// RUN: mlir-opt %s --tosa-narrow-i64-to-i32 --verify-diagnostics

// The branches move into a new op, and the constant then fails the conversion.

func.func @rolled_back(%c: tensor<i1>, %x: tensor<2xi64>) {
  %r = tosa.cond_if %c : tensor<i1> -> tensor<2xi64> {
    tosa.yield %x : tensor<2xi64>
  } else {
    tosa.yield %x : tensor<2xi64>
  }
  // expected-error @below {{failed to legalize operation 'tosa.const'}}
  %k = "tosa.const"() <{values = dense<1099511627776> : tensor<2xi64>}> : () -> tensor<2xi64>
  return
}
