// RUN: rollfuzz opt --execute -- --convert-arith-to-apfloat %s
func.func @f(%a: bf16) -> f4E2M1FN {
  %r = arith.truncf %a to_nearest_away : bf16 to f4E2M1FN
  return %r : f4E2M1FN
}
