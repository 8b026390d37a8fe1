// RUN: rollfuzz opt --execute -- '--convert-vector-to-scf=full-unroll lower-scalable' %s
func.func @f(%v: vector<2x[2]xi8>, %m: memref<8x2xi8>, %rows: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %on = vector.create_mask %rows, %c2 : vector<[2]x2xi1>
  %t = vector.transpose %v, [1, 0] : vector<2x[2]xi8> to vector<[2]x2xi8>
  vector.transfer_write %t, %m[%c0, %c0], %on {in_bounds = [true, true]} : vector<[2]x2xi8>, memref<8x2xi8>
  return
}
