// known on 22: pattern/succeeds-without-change/ACCLoopTilingImpl
// RUN: rollfuzz opt -- --acc-loop-tiling %s
// The pattern returns success for a loop that has no tile clause.
func.func @f(%n: i32) {
  acc.loop control(%i : i32) = (%n : i32) to (%n : i32) step (%n : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}
