rollfuzz.case version 1 attributes {listener} {
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "modify-location" {state = 2, fold = "in-place"}
  }
}
"rf.top"() ({
  "rf.ret"() <{state = 1}> : () -> () loc("op1")
}) : () -> () loc("op0")
