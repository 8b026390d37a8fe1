rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "inline-block" {at = "parent 0"}
    rollfuzz.do "erase" {on = "other 11"}
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (i64) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2:
  "rf.d"() : () -> () loc("op3")
  "rf.b"() : () -> () loc("op4")
  "rf.a"(%v1) : (i64) -> () loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
