rollfuzz.case version 1 attributes {mode = "analysis", twin = "skipped"} {
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state", veto_note}
  rollfuzz.legality "rf.ret" {is = "by-state", veto_note}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.func"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8, i64, i64, i64], values = ["operand 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "modify-two" {on = "inner 2", cancel}
    rollfuzz.do "move-after" {at = "new 1"}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", one_to_one, rehearse = 4} {
    rollfuzz.do "clone" {on = "def 0"}
    rollfuzz.do "inline-block" {values = ["new 0"]}
    rollfuzz.do "modify-operands" {on = "other 12", state = 3, values = ["new 2", "operand 0"]}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.e", types = [i64], values = ["new 0", "operand 2", "piece 2", "new 1"], index = 3}
    rollfuzz.do "replace-multiple" {values = ["operand 4", "new 2", "operand 0", "piece 0"]}
  }
  rollfuzz.pattern attributes {benefit = 2, one_to_one, rehearse = 2} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.br", pdl = "ranges"} {
    rollfuzz.do "replace-multiple" {values = ["new 1"]}
    rollfuzz.do "convert-region" {on = "new 0", types = [i64]}
    rollfuzz.do "remap" {at = "def 2", values = ["argument 0"]}
    rollfuzz.do "replace" {on = "parent 2", values = ["operand 0", "new 3"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, rehearse = 4} {
    rollfuzz.do "create" {at = "parent 3", types = [i64, i64], values = ["new 6", "new 1", "scope 1"], index = 4}
    rollfuzz.do "replace-multiple" {values = ["operand 0", "new 1"]}
    rollfuzz.do "erase" {on = "new 1"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.func"() <{state = 2}> ({
  ^b2(%b2_0: i64, %b2_1: i64, %b2_2: i64):
    "rf.br"(%b2_1)[^b3] : (i64) -> () loc("op2")
  ^b3(%b3_0: i64, %b3_1: i64):
    %v3 = "rf.c"(%b2_2) : (i64) -> (i64) loc("op3")
    "rf.br"(%b2_2, %b2_0)[^b4] : (i64, i64) -> () loc("op4")
  ^b4(%b4_0: i8, %b4_1: i64, %b4_2: i64):
    "rf.br"()[^b4] : () -> () loc("op5")
  }) {function_type = (i64, i64, i64) -> (), sym_name = "f"} : () -> () loc("op1")
  %v6 = "rf.a"(%b1_0, %b1_0) ({
    "rf.br"()[^b6] <{state = 2}> : () -> () loc("op7")
  ^b6:
    "rf.br"()[^b6] <{state = 2}> : () -> () loc("op8")
  }) : (i64, i64) -> (i8) loc("op6")
  %v9 = "rf.a"(%b1_0) : (i64) -> (i8) loc("op9")
  "rf.br"()[^b7] <{state = 3}> : () -> () loc("op10")
^b7(%b7_0: i64, %b7_1: i8, %b7_2: i8):
  "rf.b"(%b7_1, %b7_0, %b7_0) : (i8, i64, i64) -> () loc("op11")
  %v12 = "rf.b"(%b1_0) <{state = 3}> : (i64) -> (i64) loc("op12")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
