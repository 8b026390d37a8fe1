// RUN: rollfuzz opt --execute -- --tosa-convert-integer-type-to-signless %s
func.func @f(%a: tensor<1xui8>) -> tensor<1xf32> {
  %r = tosa.cast %a : (tensor<1xui8>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
