// FLAGS: --convert-gpu-to-nvvm=allow-pattern-rollback=0
// EXPECT: finding
// SAYS: invalid-output/VectorPrintOpConversion
// NOT: ExtSIOp
// The lowering of the print declares its callee outside the GPU module. With rollback off, the pattern that lowers
// the call's operand is the last to touch the call, and is not at fault.
gpu.module @device {
  func.func @show(%a: i16) {
    vector.print %a : i16
    return
  }
}
