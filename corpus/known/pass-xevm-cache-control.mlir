// known on 22: pattern/leaves-root/LLVMLoadStoreToOCLPattern
// known on 22: pattern/behind-rewriter/LLVMLoadStoreToOCLPattern/changes-attributes
// RUN: rollfuzz opt --force -- --convert-xevm-to-llvm %s
// The pattern only swaps two attributes, outside `modifyOpInPlace`.
llvm.func @f(%p: !llvm.ptr<1>) {
  %x = llvm.load %p {cache_control = #xevm.load_cache_control<L1c_L2c_L3c>} : !llvm.ptr<1> -> i8
  llvm.return
}
