// RUN: rollfuzz opt --execute -- --canonicalize %s
func.func @f() -> f8E3M4 {
  %eight = arith.constant 8.0 : f8E3M4
  %r = math.floor %eight : f8E3M4
  return %r : f8E3M4
}
