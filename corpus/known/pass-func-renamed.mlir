// known on 22: pattern/undo-changes-output/FuncOpConversion
// RUN: rollfuzz opt --force -- '--pass-pipeline=builtin.module(convert-func-to-llvm)' %s
func.func private @f()
