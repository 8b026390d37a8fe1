// RUN: rollfuzz opt --execute -- --convert-arith-to-spirv %s
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8], []>, #spirv.resource_limits<>>} {
  func.func @f(%a: f8E4M3) -> i8 {
    %r = arith.fptoui %a : f8E4M3 to i8
    return %r : i8
  }
}
