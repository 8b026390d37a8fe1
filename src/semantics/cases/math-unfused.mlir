// RUN: rollfuzz opt --execute -- --math-expand-ops %s
func.func @f(%a: f16, %b: f16, %c: f16) -> f16 {
  %r = math.fma %a, %b, %c : f16
  return %r : f16
}
