// known on 22: reuse-twin/order/taken-for-erased
// A symptom of erased-op-stays-listed. A plain builder makes an op at the
// address of such an op. The driver still counts that address as erased, so
// `legalize` passes the new op over.
rollfuzz.case version 1 attributes {no_rollback, twin = "reuse"} {
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "erase"
    rollfuzz.do "create-block-with-builder-op" {on = "other 0"}
    rollfuzz.do "legalize-op" {on = "other 2"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
