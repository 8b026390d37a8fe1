rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i64, i64]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "convert-region"
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
  }
  rollfuzz.pattern attributes {root = "rf.c", plain} {
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create"
    rollfuzz.do "replace" {values = ["operand 0"]}
    rollfuzz.do "merge-blocks" {on = "other 0", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i64) loc("op1")
  %v2 = "rf.a"(%v1) : (i64) -> (f32) loc("op2")
  "rf.a"() : () -> () loc("op3")
  "rf.a"() : () -> () loc("op4")
  "rf.a"() : () -> () loc("op5")
  "rf.br"()[^b2] : () -> () loc("op6")
^b2(%b2_0: i64):
  %v7 = "rf.c"(%b2_0) : (i64) -> (i64) loc("op7")
  "rf.a"(%v7) : (i64) -> () loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
