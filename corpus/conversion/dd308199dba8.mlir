rollfuzz.case version 1 attributes {mode = "analysis", folding = "never", listener, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i32], target = "missing"}
  rollfuzz.converter {i1 = [i1, i8, i8]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, generates = "rf.d", rehearse = 0} {
    rollfuzz.do "replace" {values = ["new 0"]}
    rollfuzz.do "modify-operands" {on = "def 0", values = ["new 2", "operand 1", "operand 0"], cancel}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
  %v1 = "rf.e"() <{state = 1}> : () -> (i8) loc("op1")
  %v2:2 = "rf.a"(%v1) ({
  ^b2(%b2_0: i32):
    "rf.ret"(%b2_0) <{state = 3}> : (i32) -> () loc("op3")
  }) : (i8) -> (i8, index) loc("op2")
  "rf.br"()[^b3] <{state = 3}> : () -> () loc("op4")
^b3(%b3_0: i8, %b3_1: i32, %b3_2: i8):
  "rf.ret"() <{state = 2}> : () -> () loc("op5")
}) : () -> () loc("op0")
