// RUN: rollfuzz opt --execute -- --math-expand-ops %s
func.func @f(%a: f32, %n: i64) -> f32 {
  %r = math.fpowi %a, %n : f32, i64
  return %r : f32
}
