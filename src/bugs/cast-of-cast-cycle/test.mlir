// RUN: mlir-opt %s -allow-unregistered-dialect -reconcile-unrealized-casts | FileCheck %s

// The last cast reads from a cycle in which its own type never comes up.

// CHECK: %[[CAST:.*]] = {{.*}}unrealized_conversion_cast %{{.*}} : i16 to i32
// CHECK: "test.use"(%[[CAST]])
%0 = builtin.unrealized_conversion_cast %1 : i16 to i8
%1 = builtin.unrealized_conversion_cast %0 : i8 to i16
%2 = builtin.unrealized_conversion_cast %1 : i16 to i32
"test.use"(%2) : (i32) -> ()
