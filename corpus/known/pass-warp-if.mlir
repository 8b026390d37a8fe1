// known on 22: pattern/behind-rewriter/WarpOpScfIfOp/changes-operand
// known on 22: pattern/invalid-meanwhile/WarpOpScfIfOp/region-failed-to-verify-constraint-region-with-blocks
// RUN: rollfuzz opt -- --allow-unregistered-dialect --test-vector-warp-distribute=propagate-distribution %s
// The pattern sets operands with `OpOperand::set`, and leaves the old `scf.if`
// without its block.
func.func @f(%lane: index, %c: i1) {
  gpu.warp_execute_on_lane_0(%lane)[4] {
    %v = "a.make"() : () -> vector<4xi8>
    scf.if %c {
      "a.use"(%v) : (vector<4xi8>) -> ()
    }
  }
  return
}
