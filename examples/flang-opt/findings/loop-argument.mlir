// known on 22: pattern/behind-rewriter/CfgLoopConv
// RUN: flang-opt --force -- --cfg-conversion %s
// A block argument is added directly.
module {
  func.func @_QPsmooth(%arg0: i32, %arg1: index, %arg2: i32) {
    %0 = fir.do_loop %arg3 = %arg1 to %arg1 step %arg1 iter_args(%arg4 = %arg0) -> (i32) {
      fir.result %arg2 : i32
    }
    return
  }
}
