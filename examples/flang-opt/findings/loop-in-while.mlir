// known on 22: pattern/invalid-output/left-by-cfg-conversion
// RUN: flang-opt -- --cfg-conversion %s
// Control flow is lowered inside an op that takes one block.
module {
  func.func @_QPweigh(%arg0: i1, %arg1: i1, %arg2: index) {
    %0 = scf.while (%arg3 = %arg0) : (i1) -> i1 {
      fir.do_loop %arg4 = %arg2 to %arg2 step %arg2 unordered {
      }
      scf.condition(%arg1) %arg3 : i1
    } do {
    ^bb0(%arg3: i1):
      scf.yield %arg3 : i1
    }
    return
  }
}
