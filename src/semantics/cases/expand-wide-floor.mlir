// RUN: rollfuzz opt --execute -- --arith-expand %s
func.func @f(%a: i65, %b: i65) -> i65 {
  %r = arith.floordivsi %a, %b : i65
  return %r : i65
}
