// RUN: rollfuzz opt --execute -- --canonicalize %s
func.func @f() -> f16 {
  %nan = arith.constant 0xFF : f8E8M0FNU
  %r = arith.extf %nan : f8E8M0FNU to f16
  return %r : f16
}
