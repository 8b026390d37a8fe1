// RUN: rollfuzz opt --force --reuse one-class -- '--pass-pipeline=builtin.module(memref-emulate-wide-int{widest-int-supported=32})' %s
module {
  func.func private @"outside index"(index) -> index
  func.func @f(%arg0: i8, %arg1: i1, %arg2: vector<2x2xi32>, %arg3: f32, %arg4: index, %arg5: i64) {
    %0 = arith.uitofp %arg5 : i64 to f32
    %1 = memref.alloca_scope  -> (f32) {
      %2 = arith.addi %arg2, %arg2 : vector<2x2xi32>
      %3 = func.call @"outside index"(%arg4) : (index) -> index
      memref.alloca_scope.return %arg3 : f32
    }
    scf.parallel (%arg6) = (%arg4) to (%arg4) step (%arg4) {
      scf.reduce 
    }
    return
  }
}
