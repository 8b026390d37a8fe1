// FLAGS: --canonicalize
// EXPECT: clean
// The search for garbage reads each new constant, and this one has no bits.
func.func @nothing(%a: i0) -> i0 {
  %d = arith.xori %a, %a : i0
  return %d : i0
}
