rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i1 = [i32], i32 = [i32, i32]}
  rollfuzz.converter {i32 = [f32], f32 = [i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "inline-block" {on = "new 0", values = ["new 1"], index = 9}
  }
  rollfuzz.pattern attributes {when = 3, converter = 0, pdl = "singles", rehearse = 2} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "create" {op = "rf.d", types = [i32, i1, i32, i32], values = ["scope 1"], index = 392}
    rollfuzz.do "replace-multiple" {on = "def 0", values = ["operand 0", "operand 0"]}
    rollfuzz.do "create" {op = "rf.e", values = ["operand 0", "operand 2"], index = 20}
    rollfuzz.do "replace-multiple" {on = "new 3", values = ["new 0"]}
    rollfuzz.do "modify-two" {on = "def 0", state = 3, index = 8}
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.c", rehearse = 0} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [i32], values = ["argument 6", "operand 0", "new 0", "original 4"]}
    rollfuzz.do "modify-to-new-block" {on = "new 1", index = 3}
    rollfuzz.do "inline-block" {on = "parent 1", at = "parent 0", values = ["new 1"]}
    rollfuzz.do "wrap-argument" {on = "new 1", op = "rf.d", index = 3}
    rollfuzz.do "move-before" {on = "new 0"}
  }
}
"rf.top"() ({
  "rf.d"() : () -> () loc("op1")
  %v2 = "rf.const"() : () -> (i1) loc("op2")
  %v3:2 = "rf.a"(%v2, %v2, %v2, %v2) : (i1, i1, i1, i1) -> (i1, i1) loc("op3")
  "rf.a"(%v2, %v3#1, %v3#1, %v3#1) <{state = 1}> : (i1, i1, i1, i1) -> () loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
