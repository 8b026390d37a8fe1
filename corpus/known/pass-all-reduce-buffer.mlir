// known on 22: pattern/behind-rewriter/GpuAllReduceRewrite/changes-attributes
// RUN: rollfuzz opt -- --convert-gpu-to-nvvm %s
gpu.module @m {
  gpu.func @k(%x: i32, %out: memref<i32>) kernel {
    %sum = gpu.all_reduce add %x uniform {} : (i32) -> i32
    memref.store %sum, %out[] : memref<i32>
    gpu.return
  }
}
