// known on 22: result/changed/RemSIOpCLPattern/arith.remsi/on-the-least-integer
// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
func.func @f(%a: i32, %b: i32) -> i32 {
  %r = arith.remsi %a, %b : i32
  return %r : i32
}
