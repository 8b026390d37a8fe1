// known on 22: pattern/fails-after-change/folder-of-shape.assuming_all
// RUN: rollfuzz opt -- --canonicalize %s
func.func @f(%w: !shape.witness) -> !shape.witness {
  %yes = shape.const_witness true
  %both = shape.assuming_all %w, %yes
  return %both : !shape.witness
}
