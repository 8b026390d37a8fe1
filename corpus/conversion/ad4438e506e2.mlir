rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "aimed", pass_over = 33318} {
  rollfuzz.converter {index = [i64, i64]}
  rollfuzz.converter {i64 = []}
  rollfuzz.legality "rf.a" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "inline-region" {on = "def 0", index = 2}
    rollfuzz.do "create-block" {state = 2, types = [index], index = 279}
    rollfuzz.do "convert" {op = "rf.e", fold = "in-place", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, rehearse = 5} {
    rollfuzz.do "convert-signature" {values = ["new 1"], index = 546}
    rollfuzz.do "create-block-with-builder-op" {on = "inner 1", fold = "constant-1", types = [index], index = 1}
    rollfuzz.do "replace-multiple" {values = ["operand 0", "operand 0", "new 0", "new 0"]}
    rollfuzz.do "convert" {op = "rf.b", state = 1, index = 200}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 5} {
    rollfuzz.do "move-block" {on = "user 1", index = 537}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "clone"
    rollfuzz.do "convert-cloning-into-state" {op = "rf.d", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "constant-0", types = [i64, index], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
  %v1:2 = "rf.b"() <{fold = "in-place"}> : () -> (index, index) loc("op1")
  %v2 = "rf.b"(%v1#1) <{fold = "constant-1"}> : (index) -> (i64) loc("op2")
  %v3 = "rf.a"(%v2, %v2) ({
  ^b2(%b2_0: index):
  }) : (i64, i64) -> (index) loc("op3")
  "rf.ret"(%v2) <{state = 1}> : (i64) -> () loc("op4")
}) : () -> () loc("op0")
