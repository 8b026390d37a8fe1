// RUN: mlir-opt %s -convert-arith-to-llvm | FileCheck %s

// In a graph region, this addition folds to its own result.

// CHECK: llvm.add
%zero = arith.constant 0 : i32
%sum = arith.addi %sum, %zero : i32
