rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {index = [i32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0, generates = "rf.b", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.d", state = 2}
    rollfuzz.do "create" {at = "new 3", op = "rf.d", types = [index], values = ["new 0", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0} {
    rollfuzz.do "replace" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: index):
  "rf.br"()[^b2] : () -> () loc("op1")
^b2(%b2_0: index, %b2_1: index):
  %v2 = "rf.b"() <{state = 3}> ({
  ^b3(%b3_0: index, %b3_1: i32, %b3_2: index):
    "rf.br"()[^b4] : () -> () loc("op3")
  ^b4(%b4_0: index):
    %v4 = "rf.b"() ({
    ^b5(%b5_0: index):
    }, {
    ^b6(%b6_0: index, %b6_1: index):
      "rf.ret"() : () -> () loc("op5")
    }) : () -> (index) loc("op4")
    "rf.br"()[^b7] : () -> () loc("op6")
  ^b7(%b7_0: index):
    "rf.ret"() <{state = 1}> : () -> () loc("op7")
  }) : () -> (index) loc("op2")
  "rf.ret"(%b1_0) : (index) -> () loc("op8")
}) : () -> () loc("op0")
