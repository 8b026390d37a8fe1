// known on 22: pattern/invalid-meanwhile/GenericOpSparsifier/operand-does-not-dominate-this-use
// RUN: rollfuzz opt -- --sparse-reinterpret-map --sparsification %s
// The loops for two sparse operands use a value where it does not dominate.
#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#id = affine_map<(i) -> (i)>
func.func @f(%s: tensor<5xi16, #list>, %t: tensor<5xi16, #list>, %d: tensor<5xi16>, %o: tensor<5xi16>) -> tensor<5xi16> {
  %r = linalg.generic {indexing_maps = [#id, #id, #id, #id, #id], iterator_types = ["parallel"]}
      ins(%d, %s, %d, %t : tensor<5xi16>, tensor<5xi16, #list>, tensor<5xi16>, tensor<5xi16, #list>) outs(%o : tensor<5xi16>) {
  ^bb0(%a: i16, %b: i16, %c: i16, %e: i16, %old: i16):
    %x = arith.ori %a, %b : i16
    %y = arith.ori %c, %e : i16
    %z = arith.ori %x, %y : i16
    linalg.yield %z : i16
  } -> tensor<5xi16>
  return %r : tensor<5xi16>
}
