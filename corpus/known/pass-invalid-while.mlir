// known on 22: pattern/invalid-output/WhileLowering/requires-values-type-to-match-variables-type
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-scf-to-emitc)' %s
module {
  func.func @f(%arg0: i1, %arg1: index) {
    %0 = scf.while (%arg2 = %arg1) : (index) -> index {
      scf.condition(%arg0) %arg2 : index
    } do {
    ^bb0(%arg2: index):
      scf.yield %arg1 : index
    }
    return
  }
}
