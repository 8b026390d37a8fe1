// known on 22: pattern/invalid-output/left-by-convert-scf-to-cf
// RUN: flang-opt -- --convert-scf-to-cf %s
// Control flow is lowered inside an op that takes one block.
module {
  func.func @_QProtate(%arg0: i8, %arg1: !fir.shape<1>, %arg2: i1, %arg3: f32) {
    %0 = hlfir.elemental %arg1 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg4: index):
      %1 = scf.if %arg2 -> (i8) {
        scf.yield %arg0 : i8
      } else {
        scf.yield %arg0 : i8
      }
      hlfir.yield_element %arg3 : f32
    }
    return
  }
}
