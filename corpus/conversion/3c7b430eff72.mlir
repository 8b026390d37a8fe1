rollfuzz.case version 1 {
  rollfuzz.converter {i64 = [i1, i1]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.e", types = [i1, i64], values = ["piece 1", "operand 3", "new-value 0", "original 2"], index = 12}
    rollfuzz.do "convert" {fold = "operands"}
    rollfuzz.do "move-block" {on = "inner 1", at = "def 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.b"} {
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [i1], values = ["original 0", "operand 4", "new-value 2"], index = 612}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, generates = "rf.a"} {
    rollfuzz.do "move-block" {on = "parent 1", at = "parent 0", index = 22}
    rollfuzz.do "move-before" {on = "new 0", at = "def 0"}
    rollfuzz.do "replace" {on = "inner 0", values = ["operand 0"]}
    rollfuzz.do "replace" {on = "new 2", values = ["original 0"]}
    rollfuzz.do "move-before" {on = "user 0", at = "parent 0"}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {types = [i64], values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, plain} {
    rollfuzz.do "create" {at = "new 1", op = "rf.const", types = [i1, i1], values = ["new-value 1", "scope 0", "operand 1"], index = 519}
    rollfuzz.do "convert" {op = "rf.e", index = 12}
    rollfuzz.do "convert" {op = "rf.b"}
    rollfuzz.do "create-block" {on = "new 1", types = [i64]}
    rollfuzz.do "create" {types = [i64], values = ["operand 0", "piece 1", "operand 4", "operand 0"], index = 362}
    rollfuzz.do "move-before" {on = "new 0", at = "new 0"}
    rollfuzz.do "convert" {op = "rf.e", state = 3}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.d"(%b1_0) {note = 1} : (i1) -> (i1) loc("op1")
  "rf.c"(%b1_0, %v1, %v1) : (i1, i1, i1) -> () loc("op2")
  %v3 = "rf.a"(%b1_0) <{state = 2}> : (i1) -> (i1) loc("op3")
  %v4 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0) : (i1, i1, i1, i1) -> (i64) loc("op4")
  %v5 = "rf.d"(%v3) <{fold = "unbuildable", state = 1}> : (i1) -> (i1) loc("op5")
  "rf.b"(%b1_0) : (i1) -> () loc("op6")
  %v7 = "rf.b"(%v3, %v3, %b1_0) <{fold = "unbuildable"}> : (i1, i1, i1) -> (i1) loc("op7")
  %v8 = "rf.a"(%v7, %v4) <{state = 3}> : (i1, i64) -> (i1) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
