// RUN: rollfuzz opt --execute -- '--pass-pipeline=builtin.module(func.func(tosa-to-linalg))' %s
func.func @f(%a: tensor<1x2x2x1xi8>) -> tensor<1x3x3x1xi32> {
  %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %shift = tosa.const_shape {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.resize %a, %scale, %shift, %shift {mode = BILINEAR} : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x3x1xi32>
  return %r : tensor<1x3x3x1xi32>
}
