// known on 22: listener/false-change/in-analysis
rollfuzz.case version 1 attributes {mode = "analysis", listener} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
