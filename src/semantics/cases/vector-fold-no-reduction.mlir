// RUN: rollfuzz opt --execute -- --canonicalize %s
func.func @f(%v: vector<2xi32>, %start: vector<2xi32>) -> vector<2xi32> {
  %r = vector.multi_reduction <add>, %v, %start [] : vector<2xi32> to vector<2xi32>
  return %r : vector<2xi32>
}
