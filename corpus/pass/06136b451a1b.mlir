// RUN: rollfuzz opt --force=3002200E20C9A200 --reuse never -- '--pass-pipeline=builtin.module(arith-emulate-wide-int{widest-int-supported=32})' %s
module {
  func.func @f(%arg0: memref<4xvector<4xi32>>, %arg1: i1, %arg2: vector<4xi32>) {
    %0 = arith.select %arg1, %arg2, %arg2 : vector<4xi32>
    %intptr = memref.extract_aligned_pointer_as_index %arg0 : memref<4xvector<4xi32>> -> index
    scf.parallel (%arg3) = (%intptr) to (%intptr) step (%intptr) {
      scf.reduce 
    }
    return
  }
}
