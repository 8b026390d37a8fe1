// known on 22: pattern/invalid-output/SelectOpConversion/must-be-type-supported-by-emitc
// known on 19: pattern/invalid-output/SelectOpConversion/must-be-type-supported-by-emitc
// RUN: rollfuzz opt -- '--pass-pipeline=builtin.module(convert-arith-to-emitc)' %s
module {
  func.func @f(%arg0: i1, %arg1: vector<4xi32>) {
    %0 = arith.select %arg0, %arg1, %arg1 : vector<4xi32>
    %1 = arith.select %arg0, %0, %arg1 : vector<4xi32>
    return
  }
}
