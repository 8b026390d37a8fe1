// known on 22: pattern/fails-after-change/PowIStrengthReduction
// RUN: rollfuzz opt -- --test-math-algebraic-simplification %s
func.func @f(%x: f32) -> f32 {
  %n = arith.constant 40 : i32
  %p = math.fpowi %x, %n : f32, i32
  return %p : f32
}
