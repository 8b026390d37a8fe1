// known on 22: pattern/invalid-output/ReturnOpConversion/must-be-type-supported-by-emitc
// known on 19: pattern/invalid-output/ReturnOpConversion/must-be-type-supported-by-emitc
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s
module {
  func.func @f(%arg0: vector<4xi32>) -> vector<4xi32> {
    return %arg0 : vector<4xi32>
  }
}
