rollfuzz.case version 1 attributes {listener, no_sets, twin = "reuse", reuse = "aimed", pass_over = 6220} {
  rollfuzz.converter {i8 = [index], index = [i8], style = "by-value"}
  rollfuzz.converter {index = []}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "modify-to-new-op" {on = "def 1"}
    rollfuzz.do "legalize-op"
    rollfuzz.do "convert-results"
    rollfuzz.do "reinsert" {at = "other 15", index = 3}
    rollfuzz.do "replace" {values = ["operand 0", "new 0", "new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "create" {at = "other 4", op = "rf.b", values = ["new 0"], index = 23}
    rollfuzz.do "replace" {values = ["new 1", "operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1 = "rf.e"(%b1_1, %b1_1, %b1_0, %b1_0) ({
  ^b2(%b2_0: index, %b2_1: index):
    "rf.b"(%b2_0) <{fold = "in-place"}> : (index) -> () loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) {note = 3} : (i8, i8, i8, i8) -> (i8) loc("op1")
  %v4 = "rf.c"(%v1) : (i8) -> (index) loc("op4")
  %v5 = "rf.b"(%v4, %b1_1) : (index, i8) -> (i8) loc("op5")
  "rf.a"(%b1_1) : (i8) -> () loc("op6")
  %v7 = "rf.b"(%v4, %v5) <{state = 3}> : (index, i8) -> (i8) loc("op7")
  %v8 = "rf.a"(%v7, %v4) <{fold = "constant-0"}> : (i8, index) -> (i64) loc("op8")
  "rf.br"()[^b3] : () -> () loc("op9")
^b3(%b3_0: i8):
  "rf.b"(%v4, %b3_0, %v5) : (index, i8, i8) -> () loc("op10")
  %v11 = "rf.c"(%v7) : (i8) -> (i8) loc("op11")
  %v12 = "rf.b"(%v11) : (i8) -> (i8) loc("op12")
  "rf.br"(%v11)[^b3] : (i8) -> () loc("op13")
}) : () -> () loc("op0")
