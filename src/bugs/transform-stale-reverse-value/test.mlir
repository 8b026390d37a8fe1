// RUN: mlir-opt %s --transform-interpreter | FileCheck %s
// REQUIRES: asserts

// The fusion replaces the loop, and asserts that no handle holds its result.

// CHECK: %{{.*}}:2 = scf.forall
func.func @fuse(%x: f32, %init: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%init : tensor<8xf32>) {
  ^bb0(%old: f32):
    linalg.yield %x : f32
  } -> tensor<8xf32>
  %1 = scf.forall (%i) in (8) shared_outs(%out = %init) -> tensor<8xf32> {
    %2 = tensor.extract_slice %0[%i] [1] [1] : tensor<8xf32> to tensor<1xf32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %2 into %out[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return %0, %1 : tensor<8xf32>, tensor<8xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @consume(%value: !transform.any_value {transform.consumed}) {
    transform.yield
  }

  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %before = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    %value = transform.get_result %before[0] : (!transform.any_op) -> !transform.any_value
    transform.include @consume failures(propagate) (%value) : (!transform.any_value) -> ()
    %producer = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %loop = transform.structured.match ops{["scf.forall"]} in %root : (!transform.any_op) -> !transform.any_op
    %fused, %new = transform.structured.fuse_into_containing_op %producer into %loop
      : (!transform.any_op, !transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
