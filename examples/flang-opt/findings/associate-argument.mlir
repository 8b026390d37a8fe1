// known on 22: pattern/invalid-output/AssociateOpConversion
// RUN: flang-opt -- --bufferize-hlfir %s
// An expression is an argument, so it has no buffer, and is cast to a pointer.
module {
  func.func @_QProtate(%arg0: !hlfir.expr<6x!fir.logical<4>>, %arg1: !fir.shape<1>) {
    %0:3 = hlfir.associate %arg0(%arg1) {uniq_name = ".tmp.where"} : (!hlfir.expr<6x!fir.logical<4>>, !fir.shape<1>) -> (!fir.ref<!fir.array<6x!fir.logical<4>>>, !fir.ref<!fir.array<6x!fir.logical<4>>>, i1)
    return
  }
}
