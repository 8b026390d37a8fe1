rollfuzz.case version 1 attributes {mode = "full", folding = "never", twin = "reuse", reuse = "aimed", pass_over = 1288} {
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.converter {i1 = "fails", i32 = [i1], source = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0, generates = "rf.d", rehearse = 1} {
    rollfuzz.do "inline-region" {at = "new 0"}
    rollfuzz.do "replace-multiple" {on = "inner 1", values = ["scope 1", "original 2", "operand 1"]}
    rollfuzz.do "clone" {on = "new 1", at = "user 1"}
    rollfuzz.do "move-before" {on = "other 9", repeat = 1}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.const", types = [i1, i32], values = ["new 0", "operand 1", "new 1", "new-value 2"]}
    rollfuzz.do "replace" {on = "def 5", values = ["operand 2"]}
    rollfuzz.do "modify-operands" {on = "other 0", values = ["new 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i1, i32], values = ["new-value 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, generates = "rf.b"} {
    rollfuzz.do "legalize-region" {on = "new 3", index = 2}
    rollfuzz.do "convert" {op = "rf.b", index = 162}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "inline-block" {on = "other 14", values = ["new 0"], index = 2}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.graph"() ({
  ^b2(%b2_0: i1):
    %v2 = "rf.b"(%b2_0, %b2_0, %b2_0, %v2) : (i1, i1, i1, i1) -> (i1) loc("op2")
    "rf.ret"() <{state = 1}> : () -> () loc("op3")
  }) : () -> (i1) loc("op1")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
