// known on 22: pattern/behind-rewriter/FoldCast/changes-operand
// RUN: rollfuzz opt -- --canonicalize %s
func.func @f(%m: memref<3xi32>, %n: i32, %c: !mpi.comm) {
  %any = memref.cast %m : memref<3xi32> to memref<?xi32>
  mpi.send(%any, %n, %n, %c) : memref<?xi32>, i32, i32
  return
}
