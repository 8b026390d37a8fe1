// RUN: rollfuzz opt --execute -- --convert-math-to-spirv %s
func.func @f(%a: f32, %b: f32) -> f32 {
  %r = math.powf %a, %b : f32
  return %r : f32
}
