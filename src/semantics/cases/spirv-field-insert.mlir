// RUN: rollfuzz opt --execute -- --convert-spirv-to-llvm %s
spirv.func @f(%base: i32, %bits: i32, %at: i32, %count: i32) -> i32 "None" {
  %r = spirv.BitFieldInsert %base, %bits, %at, %count : i32, i32, i32
  spirv.ReturnValue %r : i32
}
