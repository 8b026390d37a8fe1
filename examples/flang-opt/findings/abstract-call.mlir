// known on 22: pattern/behind-rewriter/CallConversion
// RUN: flang-opt --force -- --abstract-result %s
// The old call's operands are dropped directly.
module {
  func.func private @_QPramp(!fir.ref<i32>)
  func.func @_QPlast_of_ramp(%arg0: !fir.ref<i32>, %arg1: !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) {
    %0 = fir.call @_QPramp(%arg0) fastmath<contract> : (!fir.ref<i32>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.save_result %0 to %arg1 : !fir.box<!fir.heap<!fir.array<?xi32>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    return
  }
}
