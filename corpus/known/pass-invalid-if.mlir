// known on 19: pattern/invalid-output/IfLowering/must-be-type-supported-by-emitc
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-scf-to-emitc)' %s
func.func @f(%c: i1, %v: vector<4xi32>) {
  %r = scf.if %c -> (vector<4xi32>) {
    scf.yield %v : vector<4xi32>
  } else {
    scf.yield %v : vector<4xi32>
  }
  return
}
