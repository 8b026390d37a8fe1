rollfuzz.case version 1 attributes {listener, keep_casts, misuse, no_rollback} {
  rollfuzz.converter {i8 = [i8, i8], i32 = [i8]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "erase-block" {index = 2}
    rollfuzz.do "modify-successor" {on = "new 2", index = 522}
    rollfuzz.do "remap" {values = ["operand 1"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.b", state = 2, types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive, rehearse = 4} {
    rollfuzz.do "flatten-region" {on = "def 1", index = 554}
    rollfuzz.do "erase"
    rollfuzz.do "replace-uses" {at = "parent 2", values = ["operand 1", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "replace-op-uses" {values = ["argument 4", "new 5", "operand 2", "new-value 6"]}
    rollfuzz.do "erase-block" {index = 12}
    rollfuzz.do "legalize-op" {on = "other 0"}
    rollfuzz.do "clone-region" {on = "new 0", at = "other 0", index = 569}
    rollfuzz.do "erase" {on = "new 2"}
    rollfuzz.do "convert-signature" {on = "user 0", types = [i8, i8], index = 22}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8, %b1_3: i8):
  "rf.b"(%b1_0) : (i8) -> () loc("op1")
  %v2 = "rf.b"(%b1_1, %b1_0) <{state = 1}> : (i8, i8) -> (i32) loc("op2")
  %v3:2 = "rf.d"() : () -> (i8, i32) loc("op3")
  "rf.e"(%v3#0) <{state = 1}> {note = 1} : (i8) -> () loc("op4")
  "rf.c"(%v3#1) {note = 1} : (i32) -> () loc("op5")
  "rf.a"(%v3#1) : (i32) -> () loc("op6")
}) : () -> () loc("op0")
