rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i1 = [i64]}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-operands" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase" {on = "def 0"}
    rollfuzz.do "inline-block" {at = "other 2"}
    rollfuzz.do "forward"
  }
}
"rf.top"() ({
  %v1 = "rf.b"() : () -> (i32) loc("op1")
  %v2 = "rf.b"() : () -> (i1) loc("op2")
  "rf.b"(%v2) : (i1) -> () loc("op3")
  "rf.br"()[^b2] : () -> () loc("op4")
^b2:
  "rf.br"()[^b3] : () -> () loc("op5")
^b3:
  "rf.b"() : () -> () loc("op6")
  %v7 = "rf.const"() : () -> (i1) loc("op7")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
