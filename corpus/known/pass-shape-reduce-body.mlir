// known on 22: pattern/behind-rewriter/NumElementsOpConverter/adds-op
// RUN: rollfuzz opt --force -- --shape-to-shape-lowering %s
// The body of the new `shape.reduce` is filled by a plain builder.
func.func @f(%s: tensor<2xindex>) {
  %n = shape.num_elements %s : tensor<2xindex> -> index
  return
}
