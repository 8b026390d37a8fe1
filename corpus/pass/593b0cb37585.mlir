// RUN: rollfuzz opt --force=D9FD792AEA7A7CCC --reuse never -- '--pass-pipeline=builtin.module(arith-emulate-wide-int{widest-int-supported=32})' %s
module {
  func.func @f(%arg0: i1, %arg1: index) -> index {
    %0 = scf.for %arg2 = %arg1 to %arg1 step %arg1 iter_args(%arg3 = %arg1) -> (index) {
      scf.yield %arg3 : index
    }
    %1 = arith.addi %0, %0 : index
    cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : index)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg1 : index)
  ^bb2(%2: index):  // 2 preds: ^bb0, ^bb1
    return %2 : index
  }
}
