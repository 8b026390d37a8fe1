// known on 22: pattern/invalid-output/ElementalOpConversion
// RUN: flang-opt -- --bufferize-hlfir %s
// An `elemental` of such characters has no length.
module {
  func.func @_QProtate(%arg0: index, %arg1: f32) {
    %0 = fir.shape %arg0 : (index) -> !fir.shape<1>
    %1 = hlfir.elemental %0 unordered : (!fir.shape<1>) -> !hlfir.expr<!fir.char<1,?>> {
    ^bb0(%arg2: index):
      hlfir.yield_element %arg1 : f32
    }
    return
  }
}
