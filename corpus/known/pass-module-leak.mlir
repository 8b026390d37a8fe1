// known on 22: pattern/leaked-block/in-builtin.module/ModuleConversionPattern
// RUN: rollfuzz opt --force -- '--pass-pipeline=builtin.module(convert-spirv-to-llvm)' %s
spirv.module Logical GLSL450 {}
