rollfuzz.case version 1 attributes {listener} {
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, generates = "rf.c"} {
    rollfuzz.do "forward" {index = 264}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3} {
    rollfuzz.do "modify-operands" {state = 2, values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i8):
  "rf.e"(%b1_0) : (i8) -> () loc("op1")
  "rf.a"() <{fold = "unbuildable"}> {note = 2} : () -> () loc("op2")
  %v3 = "rf.b"(%b1_0) : (i8) -> (i8) loc("op3")
  %v4 = "rf.d"() <{state = 1}> : () -> (i8) loc("op4")
  %v5 = "rf.a"(%v3) ({
  ^b2(%b2_0: i64):
    %v6 = "rf.b"(%b2_0, %b1_0, %b2_0, %b2_0) : (i64, i8, i64, i64) -> (i8) loc("op6")
    %v7 = "rf.b"(%v3) : (i8) -> (i64) loc("op7")
    "rf.br"()[^b3, ^b4] : () -> () loc("op8")
  ^b3(%b3_0: i8, %b3_1: i8):
    "rf.ret"() : () -> () loc("op9")
  ^b4:
    "rf.br"()[^b5] : () -> () loc("op10")
  ^b5(%b5_0: i8):
    "rf.ret"(%b5_0) : (i8) -> () loc("op11")
  }) {note = 1} : (i8) -> (i8) loc("op5")
  %v12 = "rf.b"(%v3, %v5, %v5, %v3) <{state = 2}> : (i8, i8, i8, i8) -> (i8) loc("op12")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
