// RUN: rollfuzz opt --execute -- --convert-complex-to-llvm %s
func.func @f(%z: complex<f32>) -> f32 {
  %r = complex.abs %z : complex<f32>
  return %r : f32
}
