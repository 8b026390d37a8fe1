// known on 22: sanity/null-deref/in-pattern/EmboxConversion
// RUN: flang-opt -- --cg-rewrite %s
// The shape of an `embox` is an argument, and no op defines it.
module {
  func.func @_QProtate(%arg0: !fir.shape<1>, %arg1: !fir.heap<!fir.array<?xf32>>) {
    %0 = fir.embox %arg1(%arg0) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    return
  }
}
