// RUN: rollfuzz opt --execute -- --convert-complex-to-standard %s
func.func @f(%z: complex<f32>) -> complex<f32> {
  %e = complex.exp %z : complex<f32>
  %r = complex.log %e : complex<f32>
  return %r : complex<f32>
}
