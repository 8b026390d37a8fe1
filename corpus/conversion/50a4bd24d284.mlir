rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter {target = "missing"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "modify-successor" {on = "user 1", index = 504}
    rollfuzz.do "create" {types = [i8], values = ["new 1"]}
    rollfuzz.do "modify-operands" {on = "inner 4", values = ["new-value 2"], cancel}
    rollfuzz.do "modify-to-new-op" {on = "user 1", types = [i32, i32], cancel}
    rollfuzz.do "erase-block" {index = 130}
    rollfuzz.do "modify-two" {at = "inner 0", index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i8], values = ["new 2"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.b"(%b1_0) <{state = 2}> ({
  ^b2(%b2_0: i32, %b2_1: i32, %b2_2: i8):
    "rf.ret"() : () -> () loc("op2")
  }, {
  ^b3(%b3_0: i32):
    "rf.ret"() : () -> () loc("op3")
  }) : (i32) -> (i8) loc("op1")
  %v4 = "rf.d"(%v1) ({
  ^b4(%b4_0: i8, %b4_1: i8):
    "rf.ret"() <{state = 3}> : () -> () loc("op5")
  }) : (i8) -> (i32) loc("op4")
  %v6 = "rf.c"(%b1_0, %v4, %b1_0, %v4) <{state = 1}> : (i32, i32, i32, i32) -> (i32) loc("op6")
}) : () -> () loc("op0")
