// known on 22: sanity/hang/cycle-of-folds
// RUN: rollfuzz opt -- --convert-arith-to-llvm %s
%0 = arith.negf %2 : f32
%1 = arith.negf %0 : f32
%2 = arith.negf %1 : f32
