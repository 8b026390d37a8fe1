// RUN: rollfuzz opt --execute -- --convert-arith-to-apfloat %s
func.func @f(%a: f32, %b: f32) -> f32 {
  %r = arith.remf %a, %b : f32
  return %r : f32
}
