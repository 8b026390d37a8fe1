// RUN: rollfuzz opt --execute -- --convert-complex-to-standard %s
func.func @f(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %s = complex.add %a, %b : complex<f32>
  %r = complex.sub %s, %b : complex<f32>
  return %r : complex<f32>
}
