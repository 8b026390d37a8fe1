// known on 22: pattern/behind-rewriter/ForallRewriter/changes-attributes
// RUN: rollfuzz opt -- --sparse-gpu-codegen %s
// `markAsGPUContainer` sets an attribute of the module with `setAttr`.
func.func @f(%n: index, %m: memref<?xindex>) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%zero) to (%n) step (%one) {
    memref.store %i, %m[%i] : memref<?xindex>
  } {"Emitted from" = "linalg.generic"}
  return
}
