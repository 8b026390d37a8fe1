rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter {i8 = [index, index]}
  rollfuzz.converter {i8 = [i8, index], f32 = [f32, i8]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 1} {
    rollfuzz.do "replace-with-new" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 2, converter = 0} {
    rollfuzz.do "replace-op-uses" {values = ["operand 0"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, rehearse = 2} {
    rollfuzz.do "create" {op = "rf.e", values = ["scope 2", "original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["operand 0"], index = 15}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 5} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
    rollfuzz.do "forward"
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, plain} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 2, converter = 0} {
    rollfuzz.do "replace-op-uses" {values = ["operand 0"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, generates = "rf.c"} {
    rollfuzz.do "move-after" {on = "other 1", at = "parent 4"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "flatten-region" {on = "user 2", state = 3, index = 3}
    rollfuzz.do "legalize-region" {on = "new 0", index = 22}
    rollfuzz.do "replace-multiple" {values = ["piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 1, generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.const", state = 2, index = 21}
    rollfuzz.do "legalize-region" {on = "parent 1", index = 52}
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.e", types = [index], values = ["scope 0"]}
    rollfuzz.do "convert" {op = "rf.b", state = 2}
    rollfuzz.do "inline-block" {at = "new 0", values = ["operand 2"], index = 159}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: index, %b1_2: i8, %b1_3: i8):
  %v1 = "rf.a"(%b1_0) <{state = 2}> : (i8) -> (i8) loc("op1")
  %v2 = "rf.c"(%b1_2, %b1_0, %b1_1, %b1_0) {note = 1} : (i8, i8, index, i8) -> (index) loc("op2")
  %v3 = "rf.e"(%b1_3) : (i8) -> (i8) loc("op3")
  %v4:2 = "rf.a"() {note = 1} : () -> (i8, index) loc("op4")
  %v5 = "rf.b"(%v4#0) : (i8) -> (index) loc("op5")
  "rf.br"()[^b2, ^b3] : () -> () loc("op6")
^b2(%b2_0: index):
  %v7 = "rf.a"(%b1_0) : (i8) -> (i8) loc("op7")
  "rf.a"(%b2_0, %v7, %v7) {note = 1} : (index, i8, i8) -> () loc("op8")
  %v9 = "rf.a"(%v7) : (i8) -> (i8) loc("op9")
  %v10 = "rf.e"(%b2_0, %v3) : (index, i8) -> (index) loc("op10")
  "rf.br"(%v10)[^b2, ^b4] : (index) -> () loc("op11")
^b3:
  %v12 = "rf.d"(%v2, %v3) <{state = 3}> : (index, i8) -> (index) loc("op12")
  "rf.ret"(%b1_1) : (index) -> () loc("op13")
^b4(%b4_0: index):
  "rf.ret"() <{state = 2}> : () -> () loc("op14")
}) : () -> () loc("op0")
