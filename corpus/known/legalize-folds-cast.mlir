// known on 22: sanity/crash/legalize-folds-cast
rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [index], index = [i32]}
  rollfuzz.pattern attributes {converter = 0, recursive} {
    rollfuzz.do "legalize-op" {on = "def 0"}
    rollfuzz.do "modify-operands"
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "legalize-op" {on = "other 0"}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() ({
  ^b2(%b2_0: i32):
    "rf.ret"(%b2_0) : (i32) -> () loc("op2")
  }) : () -> (index) loc("op1")
  "rf.a"(%v1) : (index) -> () loc("op3")
}) : () -> () loc("op0")
