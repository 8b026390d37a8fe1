// RUN: rollfuzz opt --execute -- --convert-scf-to-openmp %s
func.func @f(%m: memref<4xf32>, %v: f32) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 4 : index
  %r = scf.parallel (%i) = (%c0) to (%n) step (%c1) init(%v) -> f32 {
    %w = memref.load %m[%i] : memref<4xf32>
    scf.reduce (%w : f32) {
    ^bb0(%a : f32, %b: f32):
      %c = arith.cmpf ogt, %a, %b : f32
      %s = arith.select %c, %a, %b : f32
      scf.reduce.return %s : f32
    }
  }
  return %r : f32
}
