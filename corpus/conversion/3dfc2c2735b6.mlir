rollfuzz.case version 1 attributes {mode = "full", label_casts, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {index = "fails"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["operand 2"]}
    rollfuzz.do "create" {op = "rf.b", state = 3, values = ["new 1", "operand 3"], index = 2}
    rollfuzz.do "convert-signature" {types = [i1, index], values = ["operand 1"], index = 3}
    rollfuzz.do "modify-attribute" {on = "def 0"}
    rollfuzz.do "convert-signature" {types = [i8], values = ["operand 2"], index = 131}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "move-block" {on = "def 0", index = 465}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index, i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.b"() <{fold = "unbuildable", state = 3}> : () -> (i1) loc("op1")
  "rf.b"(%b1_0, %b1_0) <{fold = "operands"}> : (i8, i8) -> () loc("op2")
  %v3 = "rf.d"(%b1_0, %b1_0) : (i8, i8) -> (i64) loc("op3")
  %v4 = "rf.a"(%v3, %v3, %b1_0) {note = 3} : (i64, i64, i8) -> (i1) loc("op4")
  %v5 = "rf.a"(%v4, %b1_0, %v3) <{state = 1}> : (i1, i8, i64) -> (index) loc("op5")
  "rf.ret"(%v5) <{state = 1}> : (index) -> () loc("op6")
}) : () -> () loc("op0")
