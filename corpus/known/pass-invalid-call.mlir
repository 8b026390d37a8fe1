// known on 22: pattern/invalid-output/CallOpConversion/must-be-type-supported-by-emitc
// known on 19: pattern/invalid-output/CallOpConversion/must-be-type-supported-by-emitc
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-func-to-emitc)' %s
module {
  func.func private @"outside vector<4xi32>"(vector<4xi32>) -> vector<4xi32>
  func.func @f(%arg0: vector<4xi32>) {
    %0 = call @"outside vector<4xi32>"(%arg0) : (vector<4xi32>) -> vector<4xi32>
    return
  }
}
