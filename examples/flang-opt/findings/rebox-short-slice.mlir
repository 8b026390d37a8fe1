// known on 22: sanity/wild-addr-read/in-pattern/XReboxOpConversion
// RUN: flang-opt -- --fir-to-llvm-ir %s
// A `rebox` slices fewer dimensions than its array has.
module {
  func.func @_QProtate(%arg0: !fir.box<!fir.array<4x4xi32>>, %arg1: index, %arg2: index, %arg3: index) {
    %0 = fircg.ext_rebox %arg0[%arg1, %arg2, %arg3] : (!fir.box<!fir.array<4x4xi32>>, index, index, index) -> !fir.box<!fir.array<4x4xi32>>
    return
  }
}
