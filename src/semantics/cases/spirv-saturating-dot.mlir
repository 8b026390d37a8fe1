// RUN: rollfuzz opt --execute -- --test-vector-reduction-to-spirv-dot-prod %s
func.func @f(%a: vector<4xi8>, %start: i32) -> i32 {
  %wide = arith.extsi %a : vector<4xi8> to vector<4xi32>
  %squares = arith.muli %wide, %wide : vector<4xi32>
  %r = vector.reduction <add>, %squares, %start : vector<4xi32> into i32
  return %r : i32
}
