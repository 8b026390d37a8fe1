// RUN: rollfuzz opt --execute -- --arith-expand=include-f4e2m1 %s
func.func @f(%a: f32) -> f4E2M1FN {
  %r = arith.truncf %a : f32 to f4E2M1FN
  return %r : f4E2M1FN
}
