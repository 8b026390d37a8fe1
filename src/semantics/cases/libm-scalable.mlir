// RUN: rollfuzz opt --execute -- --convert-math-to-libm %s
func.func @f(%a: vector<[2]xf32>) -> vector<[2]xf32> {
  %r = math.cbrt %a : vector<[2]xf32>
  return %r : vector<[2]xf32>
}
