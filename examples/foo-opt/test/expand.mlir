// RUN: foo-opt "%s" --foo-expand | FileCheck "%s"

// CHECK: arith.subf
// CHECK-NOT: arith.negf
%x = builtin.unrealized_conversion_cast to f32
%y = arith.negf %x : f32
