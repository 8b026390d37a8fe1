rollfuzz.case version 1 attributes {no_sets, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {index = [i64, i64]}
  rollfuzz.converter {i64 = []}
  rollfuzz.legality "rf.a" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 4} {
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
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 5} {
    rollfuzz.do "move-block" {on = "user 1", index = 537}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "clone"
    rollfuzz.do "convert-cloning-into-state" {op = "rf.d", fold = "constant-0", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "constant-0", types = [i64, index], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 2, converter = 1, rehearse = 6} {
    rollfuzz.do "move-after"
    rollfuzz.do "clone-region" {at = "def 0", index = 4}
    rollfuzz.do "move-block" {on = "def 1"}
    rollfuzz.do "move-block" {at = "parent 5", fold = "constant-1", index = 2}
    rollfuzz.do "merge-blocks" {index = 4}
    rollfuzz.do "convert-region" {types = [index, index], index = 1}
    rollfuzz.do "replace" {values = ["new 1", "operand 1", "operand 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "create" {op = "rf.d", values = ["operand 0", "scope 0"], index = 4}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: index):
  %v1:2 = "rf.b"(%b1_0) <{fold = "in-place"}> : (index) -> (index, index) loc("op1")
  %v2 = "rf.a"() ({
  ^b2(%b2_0: index):
    %v3:3 = "rf.b"(%b2_0) <{state = 3}> : (index) -> (index, i8, i8) loc("op3")
  }) : () -> (index) loc("op2")
  "rf.ret"() <{state = 1}> : () -> () loc("op4")
}) : () -> () loc("op0")
