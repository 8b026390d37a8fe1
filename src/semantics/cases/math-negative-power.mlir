// RUN: rollfuzz opt --execute -- --math-expand-ops %s
func.func @f(%a: f64, %b: f64) -> f64 {
  %r = math.powf %a, %b : f64
  return %r : f64
}
