// known on 22: sanity/null-deref/in-pattern/AllocaOpConversion
// RUN: flang-opt -- --fir-to-llvm-ir %s
// An `alloca` is outside any function.
module {
  %0 = fir.alloca index
}
