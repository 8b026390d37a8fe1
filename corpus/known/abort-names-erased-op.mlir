// known on 22: sanity/crash/abort-names-erased-op
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.b"}
    rollfuzz.do "convert" {op = "rf.c"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
