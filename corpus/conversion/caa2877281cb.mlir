rollfuzz.case version 1 attributes {listener, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.graph", index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, recursive} {
    rollfuzz.do "replace-with-new" {on = "user 1", op = "rf.const", state = 2, types = [index], values = ["original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-operands" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "replace-uses" {at = "new 0", values = ["operand 1"]}
    rollfuzz.do "erase-block" {index = 9}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 0} {
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 5} {
    rollfuzz.do "replace" {on = "other 11", values = ["argument 0", "new 1"]}
    rollfuzz.do "erase-block" {on = "parent 1", index = 210}
    rollfuzz.do "clone" {on = "other 10", at = "other 5"}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 3, values = ["original 1", "scope 4", "original 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase" {on = "def 0"}
    rollfuzz.do "inline-block" {at = "other 2"}
    rollfuzz.do "forward"
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_1, %b1_1, %b1_0, %b1_0) : (i8, i8, i8, i8) -> (i8) loc("op1")
  "rf.c"(%b1_0, %b1_0, %b1_0) <{state = 1}> : (i8, i8, i8) -> () loc("op2")
  %v3 = "rf.d"(%b1_2) : (i8) -> (i8) loc("op3")
  %v4 = "rf.b"(%b1_1) : (i8) -> (i8) loc("op4")
  "rf.a"(%v4, %v3, %v3) <{state = 2}> : (i8, i8, i8) -> () loc("op5")
  %v6 = "builtin.unrealized_conversion_cast"(%v4) : (i8) -> (i8) loc("op6")
  "rf.a"(%v6) {note = 3} : (i8) -> () loc("op7")
}) : () -> () loc("op0")
