rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i32 = [], f32 = [i32]}
  rollfuzz.converter {index = [i32]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "create" {op = "rf.b", types = [f32], values = ["new 1", "piece 0", "operand 0", "operand 2"], index = 4}
    rollfuzz.do "split-block" {at = "other 0"}
    rollfuzz.do "convert-signature" {on = "user 0", types = [i32], values = ["new 2", "operand 0"], index = 17}
    rollfuzz.do "modify-operands" {values = ["piece 2", "new 0", "piece 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, benefit = 4} {
    rollfuzz.do "forward" {index = 14}
    rollfuzz.do "create-block" {types = [i32], index = 3}
    rollfuzz.do "modify-two" {at = "new 1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "create" {at = "new 1", values = ["new 0", "new-value 1"], index = 73}
    rollfuzz.do "replace" {values = ["argument 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.c"() <{state = 2}> ({
  ^b2(%b2_0: i32):
    %v2 = "rf.b"(%b2_0, %b2_0, %b1_0) : (i32, i32, index) -> (i32) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) {note = 1} : () -> (i32) loc("op1")
  %v4:2 = "rf.c"() ({
  ^b3(%b3_0: i32, %b3_1: index, %b3_2: i32, %b3_3: i32):
    "rf.ret"() : () -> () loc("op5")
  }) {note = 1} : () -> (i32, f32) loc("op4")
  "rf.a"(%v4#0) : (i32) -> () loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
