// known on 22: pattern/invalid-output/DestroyOpConversion
// RUN: flang-opt -- --bufferize-hlfir %s
// An expression is an argument, so it has no buffer, and is cast to a pointer.
module {
  func.func @_QPweigh(%arg0: !hlfir.expr<8xf16>) {
    hlfir.destroy %arg0 : !hlfir.expr<8xf16>
    return
  }
}
