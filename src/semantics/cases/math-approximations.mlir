// RUN: rollfuzz opt --execute -- --test-math-polynomial-approximation %s
func.func @f(%a: f32) -> f32 {
  %r = math.log %a : f32
  return %r : f32
}
