rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i64], i64 = [i8], index = [i64]}
  rollfuzz.converter {i64 = [], index = [i64]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "forward" {index = 2}
    rollfuzz.do "modify-two" {on = "other 3"}
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 0, converter = 1, rehearse = 1} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 0} {
  }
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "modify-to-new-op" {on = "user 0", op = "rf.d", types = [i64, i8]}
    rollfuzz.do "modify-two" {at = "new 0"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64):
  %v1 = "rf.b"(%b1_1) : (i64) -> (index) loc("op1")
  %v2 = "rf.a"(%b1_1) ({
  ^b2(%b2_0: i8):
    "rf.br"()[^b3] <{state = 2}> : () -> () loc("op3")
  ^b3(%b3_0: i8, %b3_1: index, %b3_2: i64):
    %v4 = "rf.a"(%b1_1, %b3_1) : (i64, index) -> (index) loc("op4")
    "rf.br"()[^b4, ^b5] : () -> () loc("op5")
  ^b4(%b4_0: i8):
    "rf.br"()[^b4] : () -> () loc("op6")
  ^b5(%b5_0: index):
    "rf.br"()[^b5] : () -> () loc("op7")
  }) : (i64) -> (i64) loc("op2")
  %v8 = "rf.graph"(%v1) ({
  ^b6(%b6_0: i64):
    "rf.ret"() : () -> () loc("op9")
  }) : (index) -> (i8) loc("op8")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
