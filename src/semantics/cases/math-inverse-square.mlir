// RUN: rollfuzz opt --execute -- --test-math-algebraic-simplification %s
func.func @f(%a: i32) -> i32 {
  %n = arith.constant -2 : i32
  %r = math.ipowi %a, %n : i32
  return %r : i32
}
