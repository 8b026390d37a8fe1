// known on 22: pattern/invalid-output/AssignOpConversion
// RUN: flang-opt -- --convert-hlfir-to-fir %s
// A scalar is assigned to a box of no type.
module {
  func.func @_QPcollatz(%arg0: !fir.ref<!fir.box<none>>, %arg1: i32) {
    hlfir.assign %arg1 to %arg0 : i32, !fir.ref<!fir.box<none>>
    return
  }
}
