// RUN: rollfuzz opt --execute -- --convert-memref-to-spirv %s
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @f(%a: ui8, %m: memref<8xui8, #spirv.storage_class<StorageBuffer>>, %i: index) {
    memref.store %a, %m[%i] : memref<8xui8, #spirv.storage_class<StorageBuffer>>
    return
  }
}
