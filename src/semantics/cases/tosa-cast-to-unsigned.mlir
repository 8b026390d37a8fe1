// RUN: rollfuzz opt --execute -- '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' %s
func.func @f(%x: tensor<4xf32>) -> tensor<4xui8> {
  %r = tosa.cast %x : (tensor<4xf32>) -> tensor<4xui8>
  return %r : tensor<4xui8>
}
