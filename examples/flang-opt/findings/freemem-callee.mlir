// known on 22: pattern/behind-rewriter/FreeMemOpConversion
// RUN: flang-opt --force -- --fir-to-llvm-ir %s
// The attribute `callee` is set directly.
module {
  func.func @_QPclip(%arg0: !fir.heap<!fir.array<6x!fir.logical<4>>>) {
    fir.freemem %arg0 : !fir.heap<!fir.array<6x!fir.logical<4>>>
    return
  }
}
