// RUN: rollfuzz opt --force=A41A491CA2644CA5 --reuse one-class -- '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s
module {
  func.func @f(%arg0: i1, %arg1: index, %arg2: i8) {
    cf.br ^bb1(%arg1 : index)
  ^bb1(%0: index):  // 2 preds: ^bb0, ^bb1
    %1 = scf.while (%arg3 = %arg2) : (i8) -> i8 {
      scf.condition(%arg0) %arg3 : i8
    } do {
    ^bb0(%arg3: i8):
      scf.yield %arg3 : i8
    }
    cf.cond_br %arg0, ^bb1(%0 : index), ^bb2
  ^bb2:  // pred: ^bb1
    return
  }
}
