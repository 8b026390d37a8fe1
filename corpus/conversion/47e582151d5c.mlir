rollfuzz.case version 1 attributes {listener, keep_casts} {
  rollfuzz.converter {i8 = [index, index, index]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "modify-location" {state = 3, index = 2}
    rollfuzz.do "replace"
    rollfuzz.do "convert-signature" {types = [i8], index = 13}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, rehearse = 3} {
    rollfuzz.do "move-after" {at = "new 0"}
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["new 1", "operand 1", "original 0", "argument 1"]}
    rollfuzz.do "forward" {index = 390}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0} {
    rollfuzz.do "modify-successor"
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:3 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: i8):
    "rf.ret"() : () -> () loc("op2")
  }, {
  ^b3(%b3_0: i8):
    "rf.ret"() : () -> () loc("op3")
  }) {note = 3} : (i8) -> (i8, index, i8) loc("op1")
  %v4:5 = "rf.b"(%v1#0, %v1#0, %b1_0, %v1#0) ({
  ^b4(%b4_0: i8):
  }) : (i8, i8, i8, i8) -> (i8, index, i8, i8, index) loc("op4")
  %v5:5 = "rf.e"(%v4#1, %v4#0, %v1#2) : (index, i8, i8) -> (i8, i8, i8, index, i8) loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
