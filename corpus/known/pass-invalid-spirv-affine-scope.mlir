// known on 22: pattern/invalid-output/left-by-convert-func-to-spirv/operand-cannot-be-used-as-a-dimension-id
// RUN: rollfuzz opt -- --allow-unregistered-dialect --convert-func-to-spirv %s
// A `spirv.func` is no affine scope, so a value at its top is no symbol any
// more.
func.func @f(%a: i32) {
  %m = memref.alloca() : memref<2xi32>
  %i = "test.index"() : () -> index
  %x = affine.load %m[%i] : memref<2xi32>
  return
}
