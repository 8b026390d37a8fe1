// RUN: rollfuzz opt --execute -- --convert-memref-to-spirv %s
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @f(%a: i16, %m: memref<8xi16, #spirv.storage_class<StorageBuffer>>, %i: index) {
    %r = memref.atomic_rmw minu %a, %m[%i] : (i16, memref<8xi16, #spirv.storage_class<StorageBuffer>>) -> i16
    return
  }
}
