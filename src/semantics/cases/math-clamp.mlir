// RUN: rollfuzz opt --execute -- --math-expand-ops %s
func.func @f(%a: f32, %low: f32, %high: f32) -> f32 {
  %r = math.clampf %a to [%low, %high] : f32
  return %r : f32
}
