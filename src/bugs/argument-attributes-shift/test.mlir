// RUN: mlir-opt -allow-unregistered-dialect -test-legalize-patterns %s 2>/dev/null | FileCheck %s

// The converter drops an i16, and turns an f32 into two f16.

// CHECK: func private @after_dropped(i8 {test.mark}, i1)
func.func private @after_dropped(i16, i8 {test.mark}, i1)

// CHECK: func private @after_split(f16, f16, i8 {test.mark})
func.func private @after_split(f32, i8 {test.mark})

// CHECK: func private @split(f16 {test.mark}, f16)
func.func private @split(f32 {test.mark})
