rollfuzz.case version 1 {
  rollfuzz.converter {index = [i8], target = "missing"}
  rollfuzz.converter {i8 = [index], index = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types", veto_note}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, asks} {
    rollfuzz.do "modify-successor" {on = "def 3", cancel}
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1:7 = "rf.e"(%b1_0, %b1_0, %b1_0, %b1_0) <{fold = "in-place"}> ({
  ^b2(%b2_0: i8):
    %v2:6 = "rf.a"(%b1_0, %b1_0, %b1_0, %b2_0) <{fold = "unbuildable"}> : (index, index, index, i8) -> (i8, index, i8, index, index, index) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : (index, index, index, index) -> (index, index, index, i8, index, index, i8) loc("op1")
  %v4 = "rf.d"(%b1_0) {note = 1} : (index) -> (i8) loc("op4")
  "rf.c"(%v1#1, %v4) : (index, i8) -> () loc("op5")
  %v6 = "rf.c"() ({
  }) : () -> (i8) loc("op6")
  %v7 = "rf.a"(%v6, %v4, %v4, %v4, %v6) ({
  ^b3(%b3_0: index):
    "rf.br"()[^b4, ^b5] : () -> () loc("op8")
  ^b4(%b4_0: index, %b4_1: index, %b4_2: i8):
    "rf.ret"() : () -> () loc("op9")
  ^b5(%b5_0: i8):
    "rf.ret"(%b5_0) : (i8) -> () loc("op10")
  }) : (i8, i8, i8, i8, i8) -> (index) loc("op7")
  %v11 = "rf.a"(%v1#4) : (index) -> (index) loc("op11")
  "rf.ret"() <{state = 2}> : () -> () loc("op12")
}) : () -> () loc("op0")
