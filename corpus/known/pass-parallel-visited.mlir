// known on 22: pattern/behind-rewriter/ParallelToGpuLaunchLowering/changes-attributes
// RUN: rollfuzz opt -- --convert-parallel-loops-to-gpu %s
// The pattern marks the loop with `setAttr`, and then fails.
#x = #gpu.loop_dim_map<processor = thread_x, map = (d0) -> (d0), bound = (d0) -> (d0)>
func.func @f(%n: index) {
  %one = arith.constant 1 : index
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%one, %one) {
  } {mapping = [#x, #x]}
  return
}
