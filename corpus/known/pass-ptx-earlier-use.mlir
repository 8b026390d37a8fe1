// known on 22: pattern/invalid-output/left-by-convert-nvvm-to-llvm/operand-does-not-dominate-this-use
// RUN: rollfuzz opt -- --convert-nvvm-to-llvm %s
// `PtxBuilder` gives the new value of a read-write operand to all its uses, even
// those ahead of the op.
module {
  llvm.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0 = arith.trunci %arg0 : i32 to i1
    nvvm.inline_ptx "xor.b32 {$rw0}, {$rw0}, {$rw1};" rw(%arg0, %arg1 : i32, i32)
    llvm.return %arg1 : i32
  }
}
