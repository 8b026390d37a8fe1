// known on 22: result/changed/MaximumMinimumFOpConverter/arith.minimumf/on-negative-zero
// RUN: rollfuzz opt --execute -- --arith-expand %s
func.func @f(%a: f32, %b: f32) -> f32 {
  %r = arith.minimumf %a, %b : f32
  return %r : f32
}
