rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i64 = [i64, i64]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "erase-block"
    rollfuzz.do "replace-with-new"
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0) : (i64) -> (i32) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2:
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
