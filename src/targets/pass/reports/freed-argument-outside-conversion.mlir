// FLAGS: --affine-loop-coalescing
// EXPECT: finding
// SAYS: affine-loop-coalescing|block argument
// NOT: nothing was checked
// The inner loop yields its own induction variable. Coalescing frees that block argument, and then replaces the loop
// with it.
func.func @last(%rows: index, %cols: index, %seed: index) -> index {
  %lo = arith.constant 0 : index
  %by = arith.constant 1 : index
  %r = scf.for %i = %lo to %rows step %by iter_args(%p = %seed) -> index {
    %s = scf.for %j = %lo to %cols step %by iter_args(%q = %p) -> index {
      scf.yield %j : index
    }
    scf.yield %s : index
  }
  return %r : index
}
