rollfuzz.case version 1 attributes {folding = "never", twin = "skipped"} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [i8, index], f32 = [i8, i8]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 1} {
    rollfuzz.do "replace-with-new" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, rehearse = 2} {
    rollfuzz.do "create" {op = "rf.graph", values = ["scope 0", "piece 2", "piece 0"], index = 188}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, generates = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4} {
    rollfuzz.do "flatten-region" {on = "user 2", state = 3, index = 3}
    rollfuzz.do "legalize-region" {on = "new 0", index = 22}
    rollfuzz.do "replace-multiple" {values = ["piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 1, generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.const", state = 2, index = 21}
    rollfuzz.do "create" {op = "rf.b", types = [index, index], values = ["operand 3", "new 2", "operand 0"], index = 18}
    rollfuzz.do "legalize-region" {on = "parent 1", index = 52}
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.e", types = [index], values = ["scope 0"]}
    rollfuzz.do "convert" {op = "rf.b", state = 2}
    rollfuzz.do "inline-block" {at = "new 0", values = ["operand 2"], index = 159}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.c"(%b1_0) <{fold = "operands", state = 1}> : (i64) -> (i8) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i64):
  %v3 = "rf.b"(%b1_0) <{state = 1}> ({
  ^b3(%b3_0: i64, %b3_1: index):
    "rf.ret"() : () -> () loc("op4")
  }) {note = 3} : (i64) -> (index) loc("op3")
  "rf.ret"(%v3) <{state = 3}> : (index) -> () loc("op5")
}) : () -> () loc("op0")
