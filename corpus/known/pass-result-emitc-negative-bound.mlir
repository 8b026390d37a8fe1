// known on 22: result/changed/ForLowering/scf.for
// RUN: rollfuzz opt --execute -- --convert-scf-to-emitc %s
func.func @f(%l: index, %h: index, %v: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %l to %h step %c1 iter_args(%x = %v) -> i32 {
    %y = arith.addi %x, %v : i32
    scf.yield %y : i32
  }
  return %r : i32
}
