// known on 22: pattern/fails-after-change/LoadOpOfExpandShapeOpFolder
// RUN: rollfuzz opt -- --fold-memref-alias-ops %s
func.func @f(%m: memref<6xi8>, %i: index, %pad: i8) -> vector<2x2xi8> {
  %e = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<6xi8> into memref<2x3xi8>
  %v = vector.transfer_read %e[%i, %i], %pad : memref<2x3xi8>, vector<2x2xi8>
  return %v : vector<2x2xi8>
}
