// RUN: rollfuzz opt --execute -- --test-math-algebraic-simplification %s
func.func @f(%a: f32) -> f32 {
  %half = arith.constant 0.5 : f32
  %r = math.powf %a, %half : f32
  return %r : f32
}
