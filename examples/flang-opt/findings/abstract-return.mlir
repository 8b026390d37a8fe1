// known on 22: pattern/behind-rewriter/ReturnOpConversion
// RUN: flang-opt --force -- --abstract-result %s
// The uses of the result's storage are replaced directly.
module {
  func.func @_QPramp(%arg0: !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.box<!fir.heap<!fir.array<?xi32>>> {
    %0 = fir.load %arg0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    return %0 : !fir.box<!fir.heap<!fir.array<?xi32>>>
  }
}
