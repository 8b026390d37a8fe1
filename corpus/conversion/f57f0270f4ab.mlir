rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter {i1 = [], i64 = [i1]}
  rollfuzz.converter {i64 = [i1]}
  rollfuzz.converter {i1 = [i64]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 2, asks} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i1, i1]}
    rollfuzz.do "modify-operands" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 7} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "inline-block" {values = ["operand 1"], index = 110}
    rollfuzz.do "move-block" {at = "user 0", index = 22}
    rollfuzz.do "create" {op = "rf.c", state = 2, types = [i1, i1, i64, i64, i1, i64, i1], values = ["original 1"]}
    rollfuzz.do "create"
    rollfuzz.do "forward" {index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "modify-operands" {state = 1, values = ["new 0"]}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 0, benefit = 4, converter = 0} {
    rollfuzz.do "convert-region" {on = "other 13", types = [i1, i1], values = ["operand 0"], index = 342}
    rollfuzz.do "erase"
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 3, types = [i1, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i1, %b1_2: i1):
  %v1 = "rf.d"(%b1_2, %b1_0) : (i1, i64) -> (i1) loc("op1")
  "rf.d"(%b1_0, %b1_1) ({
  ^b2(%b2_0: i1, %b2_1: i1, %b2_2: i64):
    "rf.ret"(%b2_0) <{state = 2}> : (i1) -> () loc("op3")
  }) : (i64, i1) -> () loc("op2")
  %v4:7 = "rf.a"(%b1_0) <{state = 3}> ({
  ^b3(%b3_0: i1):
    "rf.ret"() : () -> () loc("op5")
  }, {
    %v6:8 = "rf.b"(%b1_1) <{state = 3}> ({
    }) : (i1) -> (i64, i64, i64, i1, i1, i1, i1, i64) loc("op6")
    "rf.ret"() : () -> () loc("op7")
  }) : (i64) -> (i64, i64, i1, i1, i64, i1, i1) loc("op4")
}) : () -> () loc("op0")
