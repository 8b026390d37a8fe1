// RUN: rollfuzz opt --execute -- --convert-vector-to-llvm %s
func.func @f(%n: index) -> vector<3xi1> {
  %r = vector.create_mask %n : vector<3xi1>
  return %r : vector<3xi1>
}
