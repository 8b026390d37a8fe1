// known on 22: pattern/invalid-output/left-by-convert-func-to-spirv/type-mismatch-for-bb-argument-of-successor
// known on 19: pattern/invalid-output/left-by-convert-func-to-spirv/type-mismatch-for-bb-argument-of-successor
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-func-to-spirv)' %s
module {
  func.func @f(%arg0: i1, %arg1: index) {
    cf.br ^bb1(%arg1 : index)
  ^bb1(%0: index):  // 3 preds: ^bb0, ^bb1, ^bb1
    cf.cond_br %arg0, ^bb1(%0 : index), ^bb1(%arg1 : index)
  }
}
