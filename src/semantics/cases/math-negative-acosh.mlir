// RUN: rollfuzz opt --execute -- --math-expand-ops %s
func.func @f(%a: f64) -> f64 {
  %r = math.acosh %a : f64
  return %r : f64
}
