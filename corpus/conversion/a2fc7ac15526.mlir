rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {index = [i8]}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "split-block"
    rollfuzz.do "erase-block"
    rollfuzz.do "replace-with-new"
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.e"() ({
    %v2 = "rf.a"(%b1_0) : (i8) -> (index) loc("op2")
    "rf.ret"(%v2) : (index) -> () loc("op3")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
