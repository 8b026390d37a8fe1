rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = [index, i32], index = [i8]}
  rollfuzz.converter {i64 = [], f32 = [], index = [f32, i64, i64]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "convert-results"
    rollfuzz.do "forward" {index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "legalize-region" {index = 2}
    rollfuzz.do "merge-blocks" {values = ["original 0"], index = 329}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "move-block" {on = "new 1", index = 7}
    rollfuzz.do "create" {at = "def 0", op = "rf.e", state = 1, types = [f32, i64], values = ["new 0"]}
    rollfuzz.do "modify-operands" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "convert-results"
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "create" {op = "rf.d", state = 3, types = [i64], values = ["scope 0", "new 2", "new 0"], index = 3}
    rollfuzz.do "move-block" {on = "new 3", index = 215}
    rollfuzz.do "modify-operands" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, benefit = 2, converter = 0} {
    rollfuzz.do "move-before" {at = "new 0"}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "replace-uses" {at = "new 0", values = ["operand 2"]}
    rollfuzz.do "replace" {on = "parent 4", values = ["scope 3"]}
    rollfuzz.do "move-before"
    rollfuzz.do "replace-multiple" {values = ["new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: index, %b1_2: i64):
  %v1:3 = "rf.e"(%b1_1, %b1_0) <{state = 3}> : (index, i64) -> (i32, i32, f32) loc("op1")
  %v2 = "rf.d"(%b1_1, %v1#0) : (index, i32) -> (i32) loc("op2")
  %v3:8 = "rf.a"(%v1#0, %v2, %v1#0) : (i32, i32, i32) -> (i8, i32, i32, index, i8, i8, i32, i8) loc("op3")
  "rf.br"(%v1#0)[^b2] <{state = 3}> : (i32) -> () loc("op4")
^b2(%b2_0: f32):
  %v5 = "rf.b"(%v1#1) <{state = 2}> : (i32) -> (index) loc("op5")
  "rf.br"()[^b2, ^b3] : () -> () loc("op6")
^b3(%b3_0: i32, %b3_1: i64):
  "rf.br"(%b3_1)[^b4] <{state = 2}> : (i64) -> () loc("op7")
^b4(%b4_0: i32):
  %v8 = "rf.b"(%b3_0, %b1_1) : (i32, index) -> (index) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
