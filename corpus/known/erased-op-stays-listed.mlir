// known on 22: dangling/patternNewOps/without-rollback
rollfuzz.case version 1 attributes {no_rollback} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.b"}
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
