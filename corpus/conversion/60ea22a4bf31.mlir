rollfuzz.case version 1 attributes {mode = "full", listener, no_rollback, twin = "reuse", reuse = "aimed", pass_over = 16385} {
  rollfuzz.converter {i1 = [i1, i1, i1], source = "fails"}
  rollfuzz.fallback {others = "illegal", layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {converter = 0, rehearse = 2} {
    rollfuzz.do "replace" {on = "parent 1", values = ["new 0"], repeat = 6}
    rollfuzz.do "convert" {op = "rf.c", fold = "operands"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {types = [i1], values = ["piece 1", "piece 1", "operand 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace-with-new" {on = "def 1", op = "rf.d", types = [i1, i32], values = ["operand 2"]}
    rollfuzz.do "move-before" {at = "user 0"}
    rollfuzz.do "replace" {on = "def 0", values = ["new 0", "scope 1", "argument 0"]}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, benefit = 3, converter = 0, rehearse = 6} {
    rollfuzz.do "inline-region" {at = "inner 0", index = 5}
    rollfuzz.do "remap" {values = ["operand 5", "new-value 0", "new 1", "operand 2"]}
    rollfuzz.do "replace-with-new" {on = "inner 1", op = "rf.d", state = 3, values = ["operand 0"]}
    rollfuzz.do "replace" {on = "parent 0", values = ["new 2", "operand 0"]}
    rollfuzz.do "replace-with-new" {types = [i1, i1], values = ["new 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, rehearse = 3} {
    rollfuzz.do "replace" {values = ["new 1"]}
    rollfuzz.do "remap" {values = ["original 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e", state = 2, fold = "operands", index = 12}
    rollfuzz.do "create" {at = "def 1", op = "rf.e", fold = "operands", types = [i1], values = ["operand 1", "operand 0", "operand 0", "operand 0"], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i32, %b1_3: i32):
  %v1:2 = "rf.a"(%b1_1, %b1_0) : (i1, i1) -> (i1, i1) loc("op1")
  %v2:2 = "rf.b"(%v1#0) <{fold = "unbuildable"}> : (i1) -> (i1, i1) loc("op2")
  %v3 = "rf.e"(%v2#1, %v2#1) <{fold = "unbuildable"}> : (i1, i1) -> (i32) loc("op3")
  %v4 = "rf.b"(%v1#0) : (i1) -> (i1) loc("op4")
  %v5 = "rf.d"(%v4, %v3, %v3, %v2#0) ({
  ^b2(%b2_0: i1, %b2_1: i1, %b2_2: i1, %b2_3: i1):
    "rf.ret"() : () -> () loc("op6")
  }, {
    "rf.ret"() : () -> () loc("op7")
  }) : (i1, i32, i32, i1) -> (i1) loc("op5")
  "rf.ret"() <{state = 3}> : () -> () loc("op8")
}) : () -> () loc("op0")
