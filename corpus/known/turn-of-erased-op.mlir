// known on 22: reuse-twin/order/turn-of-erased-op
// A symptom of erased-op-stays-listed. A new op gets the address of such an op,
// and is legalized in its turn. The order then depends on the allocator.
rollfuzz.case version 1 attributes {no_rollback, twin = "reuse"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.b"}
    rollfuzz.do "create" {op = "rf.b"}
    rollfuzz.do "erase" {on = "new 1"}
    rollfuzz.do "create" {op = "rf.b"}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
