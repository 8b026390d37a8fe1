// known on 22: pattern/invalid-output/AllocaScopeOpLowering/must-be-llvm-dialect-compatible-type
// known on 19: pattern/invalid-output/AllocaScopeOpLowering/must-be-llvm-dialect-compatible-type
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(finalize-memref-to-llvm)' %s
module {
  func.func @f(%arg0: index) {
    %0 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg0 : index
    }
    return
  }
}
