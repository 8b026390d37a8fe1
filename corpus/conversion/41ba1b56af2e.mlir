rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter {i1 = [index]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, rehearse = 3} {
    rollfuzz.do "merge-blocks" {on = "inner 0"}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {generates = "rf.c", rehearse = 4} {
    rollfuzz.do "convert" {op = "rf.e", index = 14}
    rollfuzz.do "replace" {on = "inner 0"}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32], values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0} {
    rollfuzz.do "convert-region" {types = [i1, i1], values = ["operand 0", "scope 1"], index = 386}
    rollfuzz.do "convert-signature" {types = [i1], values = ["new 2", "operand 0"], index = 2}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: index):
  %v1 = "rf.a"(%b1_0) <{state = 3}> ({
  ^b2(%b2_0: index):
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: f32):
    %v3:2 = "rf.e"(%b3_0) ({
    ^b4(%b4_0: i1):
      "rf.ret"() : () -> () loc("op4")
    }) {note = 1} : (f32) -> (f32, f32) loc("op3")
    "rf.ret"() : () -> () loc("op5")
  }) : (i1) -> (index) loc("op1")
  "rf.ret"(%b1_0) : (i1) -> () loc("op6")
}) : () -> () loc("op0")
