// known on 22: pattern/behind-rewriter/BranchOpPattern/erases-argument
// RUN: rollfuzz opt --force -- '--pass-pipeline=builtin.module(convert-cf-to-spirv)' %s
func.func @f(%i: index) {
  cf.br ^next(%i : index)
^next(%j: index):
  return
}
