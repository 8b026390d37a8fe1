// RUN: rollfuzz opt --execute -- '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' %s
func.func @f(%a: tensor<1xi8>, %by: tensor<1xi32>, %shift: tensor<1xi8>, %in: tensor<1xi8>, %out: tensor<1xi8>) -> tensor<1xi8> {
  %r = tosa.rescale %a, %by, %shift, %in, %out {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1xi8>
  return %r : tensor<1xi8>
}
