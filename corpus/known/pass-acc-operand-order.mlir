// known on 22: pattern/invalid-meanwhile/ACCOpReplaceWithVarConversion/the-verifier-crashes
// known on 22: pattern/invalid-meanwhile/ACCOpReplaceWithVarConversion/expect-valid-declare-data-entry-operation-or-as-defining-op
// known on 22: pattern/invalid-meanwhile/ACCOpReplaceWithVarConversion/expect-data-entry-operation-as-defining-op
// known on 22: pattern/invalid-meanwhile/ACCOpReplaceWithVarConversion/expect-data-operation-or-as-defining-op
// RUN: rollfuzz opt -- --acc-specialize-for-device %s
// The data op's variable takes its place while the construct that needs a data
// op is still there.
acc.routine @r func(@data) seq
func.func @data(%m: memref<i8>) attributes {acc.specialized_routine = #acc.specialized_routine<@r, <seq>, "data">} {
  %on = acc.create varPtr(%m : memref<i8>) -> memref<i8>
  acc.enter_data dataOperands(%on : memref<i8>)
  return
}
func.func @declare(%m: memref<i8>) attributes {acc.specialized_routine = #acc.specialized_routine<@r, <seq>, "declare">} {
  %on = acc.create varPtr(%m : memref<i8>) -> memref<i8>
  %token = acc.declare_enter dataOperands(%on : memref<i8>)
  return
}
func.func @local() attributes {acc.specialized_routine = #acc.specialized_routine<@r, <seq>, "local">} {
  %m = memref.alloca() : memref<i8>
  %on = acc.create varPtr(%m : memref<i8>) -> memref<i8>
  acc.enter_data dataOperands(%on : memref<i8>)
  return
}
func.func @update() attributes {acc.specialized_routine = #acc.specialized_routine<@r, <seq>, "update">} {
  %m = memref.alloca() : memref<i8>
  %on = acc.create varPtr(%m : memref<i8>) -> memref<i8>
  acc.data dataOperands(%on : memref<i8>) {
    acc.terminator
  }
  return
}
