rollfuzz.case version 1 attributes {folding = "after-patterns", label_casts, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i8 = []}
  rollfuzz.converter {i32 = [], index = [i8]}
  rollfuzz.converter {i8 = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4} {
    rollfuzz.do "convert-signature" {on = "parent 1", types = [i32], values = ["operand 0", "new 0"], index = 17}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 4, converter = 0} {
    rollfuzz.do "legalize-op" {on = "new 1"}
    rollfuzz.do "convert" {op = "rf.d", state = 3, fold = "in-place", index = 2}
    rollfuzz.do "erase-block" {on = "new 0", fold = "in-place"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 1} {
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: index, %b1_2: i8, %b1_3: i8):
  "rf.br"()[^b2] <{state = 1}> : () -> () loc("op1")
^b2(%b2_0: i32, %b2_1: i32, %b2_2: i32, %b2_3: i32):
  %v2:2 = "rf.e"(%b2_0) ({
  ^b3(%b3_0: index):
    "rf.ret"(%b3_0) <{state = 2}> : (index) -> () loc("op3")
  }) : (i32) -> (index, i32) loc("op2")
  "rf.br"()[^b4] : () -> () loc("op4")
^b4:
  "rf.graph"(%b1_1) <{state = 1}> ({
  ^b5(%b5_0: index, %b5_1: index, %b5_2: i32):
    %v6:2 = "rf.e"(%b2_1) <{fold = "in-place", state = 1}> : (i32) -> (index, i8) loc("op6")
  }) {note = 1} : (index) -> () loc("op5")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
