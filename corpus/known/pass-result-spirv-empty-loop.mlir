// known on 22: result/changed/ForOpConversion/scf.for/with-no-iteration
// RUN: rollfuzz opt --execute -- '--pass-pipeline=builtin.module(convert-scf-to-spirv)' %s
func.func @f(%n: index, %a: f32) -> f32 {
  %r = scf.for %i = %n to %n step %n iter_args(%x = %a) -> f32 {
    scf.yield %x : f32
  }
  return %r : f32
}
