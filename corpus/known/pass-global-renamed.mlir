// known on 22: pattern/undo-changes-output/GlobalMemrefOpLowering
// RUN: rollfuzz opt --force -- '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s
memref.global "private" @table : memref<4xindex> = uninitialized
