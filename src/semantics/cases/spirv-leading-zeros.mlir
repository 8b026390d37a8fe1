// RUN: rollfuzz opt --execute -- --convert-math-to-spirv %s
func.func @f(%a: i16) -> i16 {
  %r = math.ctlz %a : i16
  return %r : i16
}
