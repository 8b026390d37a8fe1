// A pattern modifies its op and then fails, and the next one replaces the op.
rollfuzz.case version 1 {
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "modify-location" {index = 7, state = 1}
    rollfuzz.do "modify-attribute" {index = 2}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
}) : () -> () loc("op0")
