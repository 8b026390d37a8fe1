rollfuzz.case version 1 attributes {folding = "never", twin = "no-rollback"} {
  rollfuzz.converter {f32 = [i64, index, f32]}
  rollfuzz.converter {i64 = [], index = [f32], target = "fails"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["new 0", "new 0", "new 0"], index = 154}
    rollfuzz.do "create" {op = "rf.d", types = [index], values = ["operand 3", "new 3"]}
    rollfuzz.do "replace" {values = ["operand 0", "new 0", "scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [f32, i64], values = ["new 0", "operand 2", "operand 2", "new 0"]}
    rollfuzz.do "convert" {op = "rf.b", index = 9}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1, generates = "rf.d"} {
    rollfuzz.do "create" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "create-block" {types = [f32]}
    rollfuzz.do "erase"
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: f32):
  %v1 = "rf.e"(%b1_0) <{state = 1}> : (f32) -> (i64) loc("op1")
  %v2 = "rf.a"() <{state = 3}> : () -> (f32) loc("op2")
  "rf.br"()[^b2] <{state = 1}> : () -> () loc("op3")
^b2(%b2_0: f32):
  "rf.br"()[^b3, ^b4] : () -> () loc("op4")
^b3(%b3_0: i64):
  %v5 = "rf.b"(%b3_0, %b2_0, %v2) : (i64, f32, f32) -> (index) loc("op5")
  %v6 = "rf.a"(%b3_0) : (i64) -> (i64) loc("op6")
  %v7:2 = "rf.d"(%v6) : (i64) -> (i64, i64) loc("op7")
  "rf.ret"() : () -> () loc("op8")
^b4(%b4_0: f32, %b4_1: f32):
  %v9 = "rf.a"(%b4_0, %b1_0) {note = 3} : (f32, f32) -> (f32) loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
