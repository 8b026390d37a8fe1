// known on 22: pattern/behind-rewriter/CondBranchOpPattern/erases-argument
// RUN: rollfuzz opt --force -- '--pass-pipeline=builtin.module(convert-cf-to-spirv)' %s
func.func @f(%c: i1, %i: index) {
  cf.cond_br %c, ^next(%i : index), ^next(%i : index)
^next(%j: index):
  return
}
