// RUN: rollfuzz opt --force=B8E6D04BA3E95B7D --reuse by-size:828 -- '--pass-pipeline=builtin.module(convert-scf-to-emitc)' %s
module {
  func.func @f(%arg0: vector<4xi32>, %arg1: i1, %arg2: index, %arg3: memref<?xvector<4xi32>>) {
    %alloc = memref.alloc(%arg2) : memref<?xf64>
    %0 = scf.if %arg1 -> (vector<4xi32>) {
      %c1_i8 = arith.constant 1 : i8
      scf.yield %arg0 : vector<4xi32>
    } else {
      %cast = memref.cast %arg3 : memref<?xvector<4xi32>> to memref<?xvector<4xi32>>
      scf.yield %arg0 : vector<4xi32>
    }
    return
  }
}
