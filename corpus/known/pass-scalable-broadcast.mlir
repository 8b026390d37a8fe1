// known on 22: pattern/fails-after-change/BroadcastOpLowering
// RUN: rollfuzz opt -- --convert-vector-to-llvm %s
func.func @f(%v: vector<[2]x1xi32>) -> vector<[2]x3xi32> {
  %b = vector.broadcast %v : vector<[2]x1xi32> to vector<[2]x3xi32>
  return %b : vector<[2]x3xi32>
}
