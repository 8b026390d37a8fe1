// known on 22: pattern/keeps-undone-ir/in-convert-func-to-llvm
// RUN: rollfuzz opt --force -- '--pass-pipeline=builtin.module(convert-func-to-llvm)' %s
func.func private @g()
func.func @f() {
  call @g() : () -> ()
  return
}
