// known on 22: pattern/behind-rewriter/WhereOpConversion
// RUN: flang-opt --force -- --lower-hlfir-ordered-assignments %s
// `FirOpBuilder` makes itself the listener, so the rewriter hears of nothing
// that it builds.
module {
  func.func @_QPclip(%arg0: !fir.ref<!fir.array<6xf32>>, %arg1: !hlfir.expr<6x!fir.logical<4>>, %arg2: f32) {
    hlfir.where {
      hlfir.yield %arg1 : !hlfir.expr<6x!fir.logical<4>> cleanup {
      }
    } do {
      hlfir.region_assign {
        hlfir.yield %arg2 : f32
      } to {
        hlfir.yield %arg0 : !fir.ref<!fir.array<6xf32>>
      }
    }
    return
  }
}
