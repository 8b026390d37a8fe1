// RUN: rollfuzz opt --execute -- --canonicalize %s
func.func @f(%a: i8) -> i8 {
  %low = arith.constant -127 : i8
  %high = arith.constant 42 : i8
  %d = arith.subi %low, %a overflow<nsw> : i8
  %r = arith.subi %high, %d overflow<nsw> : i8
  return %r : i8
}
