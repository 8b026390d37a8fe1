// known on 22: pattern/invalid-output/WhereOpConversion
// RUN: flang-opt -- --lower-hlfir-ordered-assignments %s
// The mask of a `where` has another rank than the array that is assigned.
module {
  func.func @_QPclip(%arg0: !fir.ref<!fir.array<4x4xi32>>, %arg1: !hlfir.expr<6x!fir.logical<4>>, %arg2: f64) {
    hlfir.where {
      hlfir.yield %arg1 : !hlfir.expr<6x!fir.logical<4>> cleanup {
      }
    } do {
      hlfir.region_assign {
        hlfir.yield %arg2 : f64
      } to {
        hlfir.yield %arg0 : !fir.ref<!fir.array<4x4xi32>>
      }
    }
    return
  }
}
