// known on 22: sanity/wild-addr-read/in-pattern/XEmboxOpConversion
// RUN: flang-opt -- --fir-to-llvm-ir %s
// A box of characters of unknown length is made with no length.
module {
  func.func @_QPramp(%arg0: index, %arg1: !fir.heap<!fir.array<?xi32>>) {
    %0 = fircg.ext_embox %arg1(%arg0) : (!fir.heap<!fir.array<?xi32>>, index) -> !fir.box<!fir.heap<!fir.char<1,?>>>
    return
  }
}
