rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter
  rollfuzz.fallback {dialect = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0, rehearse = 1} {
    rollfuzz.do "forward" {index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, recursive, generates = "rf.e"} {
    rollfuzz.do "modify-operands" {on = "other 8", state = 2, values = ["piece 0", "original 1", "original 2"]}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, asks} {
    rollfuzz.do "replace-with-new" {on = "user 0", op = "rf.d", fold = "constant-1", types = [index], values = ["scope 3"]}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.b", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", fold = "unbuildable", index = 565}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i32, %b1_3: i32):
  %v1 = "rf.b"(%b1_1, %b1_0, %b1_1) : (i32, i32, i32) -> (index) loc("op1")
  "rf.br"()[^b2, ^b3] : () -> () loc("op2")
^b2(%b2_0: index):
  "rf.ret"() : () -> () loc("op3")
^b3:
  %v4 = "rf.a"() <{state = 2}> ({
  ^b4(%b4_0: i32):
    "rf.br"()[^b5, ^b6] : () -> () loc("op5")
  ^b5:
    "rf.br"()[^b5] : () -> () loc("op6")
  ^b6(%b6_0: i32):
    "rf.br"()[^b7] <{state = 1}> : () -> () loc("op7")
  ^b7(%b7_0: i32):
    "rf.ret"(%b7_0) : (i32) -> () loc("op8")
  }) : () -> (index) loc("op4")
  "rf.br"()[^b3] <{state = 2}> : () -> () loc("op9")
}) : () -> () loc("op0")
