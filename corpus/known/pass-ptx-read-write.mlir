// known on 22: pattern/behind-rewriter/PtxLowering/changes-operand
// RUN: rollfuzz opt --force -- --convert-nvvm-to-llvm %s
// `PtxBuilder` rewires the other uses of a read-write operand with
// `Value::replaceUsesWithIf`.
llvm.func @f(%x: i32, %y: i32) -> i32 {
  nvvm.inline_ptx "xor.b32 {$rw0}, {$rw0}, {$rw1};" rw (%x, %y : i32, i32)
  llvm.return %y : i32
}
