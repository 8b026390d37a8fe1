rollfuzz.case version 1 attributes {label_casts} {
  rollfuzz.converter {f32 = [i1]}
  rollfuzz.converter {i32 = [], f32 = [i8, i8]}
  rollfuzz.legality "rf.a" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, plain} {
    rollfuzz.do "create-block" {types = [i1]}
    rollfuzz.do "replace-with-new" {on = "def 5", op = "rf.b", state = 1, types = [i8, i8], values = ["operand 0"]}
    rollfuzz.do "create-block" {types = [i1], index = 254}
    rollfuzz.do "modify-operands" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8):
  %v1 = "rf.a"(%b1_1, %b1_0) : (i8, i1) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_0, %v1) <{state = 3}> : (i1, i1) -> (i8) loc("op2")
  "rf.br"()[^b2] : () -> () loc("op3")
^b2(%b2_0: i1, %b2_1: i1):
  "rf.br"(%b1_0)[^b3] : (i1) -> () loc("op4")
^b3(%b3_0: i1, %b3_1: i1):
  %v5 = "rf.a"(%v2, %b3_1) <{state = 2}> ({
  ^b4(%b4_0: i1):
    "rf.br"()[^b5, ^b6] : () -> () loc("op6")
  ^b5(%b5_0: i1, %b5_1: i8):
    "rf.ret"() : () -> () loc("op7")
  ^b6(%b6_0: i8, %b6_1: i1):
    "rf.br"()[^b7] : () -> () loc("op8")
  ^b7(%b7_0: i1):
    "rf.ret"() : () -> () loc("op9")
  }) : (i8, i1) -> (i8) loc("op5")
  "rf.br"()[^b8] : () -> () loc("op10")
^b8(%b8_0: i8, %b8_1: i8):
  "rf.ret"() : () -> () loc("op11")
}) : () -> () loc("op0")
