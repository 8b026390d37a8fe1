// RUN: rollfuzz opt --execute -- '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' %s
func.func @f(%a: tensor<2xf32>) -> tensor<1xf32> {
  %r = tosa.reduce_max %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}
