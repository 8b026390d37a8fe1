rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter
  rollfuzz.converter {i1 = [i32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 1} {
    rollfuzz.do "merge-blocks" {values = ["original 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "create" {at = "user 1", op = "rf.graph", types = [i32, i1], values = ["new-value 0"]}
    rollfuzz.do "merge-blocks" {index = 49}
    rollfuzz.do "split-block" {state = 1}
    rollfuzz.do "replace" {values = ["operand 1", "scope 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0, generates = "rf.c", rehearse = 1} {
    rollfuzz.do "modify-operands" {values = ["original 0", "new 0", "operand 1", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert-signature" {on = "new 0", types = [index], values = ["new 0"], index = 21}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0, %b1_0) : (index, index) -> (i32) loc("op1")
  %v2:2 = "rf.e"(%b1_0, %v1, %v1) : (index, i32, i32) -> (i32, i32) loc("op2")
  %v3:4 = "rf.a"() <{state = 3}> : () -> (i1, index, index, index) loc("op3")
  %v4:2 = "rf.b"(%v3#1, %v3#2, %v3#2) : (index, index, index) -> (index, i1) loc("op4")
  "rf.a"(%v4#0, %v4#1, %v3#0) : (index, i1, i1) -> () loc("op5")
  "rf.b"(%v2#1, %v4#0) ({
  ^b2(%b2_0: index):
    "rf.br"()[^b3] : () -> () loc("op7")
  ^b3(%b3_0: index, %b3_1: i32, %b3_2: index, %b3_3: index):
    "rf.ret"() : () -> () loc("op8")
  }) : (i32, index) -> () loc("op6")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
