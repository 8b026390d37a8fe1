rollfuzz.case version 1 attributes {detached, twin = "heap"} {
  rollfuzz.converter {i64 = [f32, i64, i64], target = "missing"}
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {types = [i64]}
    rollfuzz.do "forward" {index = 214}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "create" {at = "user 0", op = "rf.d", types = [f32], values = ["operand 1", "scope 6", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.b", index = 3}
    rollfuzz.do "create" {op = "rf.graph", values = ["operand 0"], index = 320}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "convert" {op = "rf.d", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3, converter = 0, rehearse = 1} {
    rollfuzz.do "replace" {values = ["operand 2", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i64], index = 4}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i64):
  "rf.br"()[^b2, ^b3, ^b4] : () -> () loc("op1")
^b2(%b2_0: i64, %b2_1: i64):
  "rf.ret"(%b2_1) : (i64) -> () loc("op2")
^b3(%b3_0: i64, %b3_1: f32):
  %v3:2 = "rf.b"(%b3_1, %b3_0, %b3_1, %b3_0) <{state = 3}> : (f32, i64, f32, i64) -> (i64, i64) loc("op3")
  "rf.ret"() <{state = 3}> : () -> () loc("op4")
^b4:
  %v5:2 = "rf.b"(%b1_1, %b1_0) : (i64, f32) -> (i64, f32) loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
