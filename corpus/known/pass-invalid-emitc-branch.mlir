// known on 22: pattern/invalid-output/left-by-convert-to-emitc/type-mismatch-for-bb-argument-of-successor
// RUN: rollfuzz opt -- --convert-to-emitc %s
// The function's blocks get new types, and the branch to one keeps its operand.
func.func @f(%n: index) {
  cf.br ^next(%n : index)
^next(%m: index):
  return
}
