// RUN: rollfuzz opt --execute -- --convert-vector-to-llvm %s
func.func @f(%a: i32) -> vector<[1]xi32> {
  %r = vector.broadcast %a : i32 to vector<[1]xi32>
  return %r : vector<[1]xi32>
}
