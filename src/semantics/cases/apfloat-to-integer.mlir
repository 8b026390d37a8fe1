// RUN: rollfuzz opt --execute -- --convert-arith-to-apfloat %s
func.func @f(%a: f32) -> i32 {
  %r = arith.fptosi %a : f32 to i32
  return %r : i32
}
