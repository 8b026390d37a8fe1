// RUN: rollfuzz opt --execute -- --convert-spirv-to-llvm %s
spirv.func @f(%base: i8, %at: i8, %count: i8) -> i8 "None" {
  %r = spirv.BitFieldUExtract %base, %at, %count : i8, i8, i8
  spirv.ReturnValue %r : i8
}
