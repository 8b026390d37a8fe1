// RUN: rollfuzz opt --execute -- --math-expand-ops %s
func.func @f(%x: f32) {
  %r = math.ceil %x : f32
  vector.print %r : f32
  return
}
