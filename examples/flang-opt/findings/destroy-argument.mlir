// known on 22: pattern/invalid-output/DestroyOpConversion
// RUN: flang-opt -- --bufferize-hlfir %s
module {
  func.func @_QPweigh(%arg0: !hlfir.expr<8xf16>) {
    hlfir.destroy %arg0 : !hlfir.expr<8xf16>
    return
  }
}
