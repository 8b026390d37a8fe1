rollfuzz.case version 1 attributes {reconcile, no_sets, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = [], index = [index, i1, index]}
  rollfuzz.fallback {others = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.func", when = 2, benefit = 2} {
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.d", types = [index, i1], values = ["new 1"]}
    rollfuzz.do "legalize-region" {index = 3}
    rollfuzz.do "create-block" {state = 2, index = 5}
    rollfuzz.do "convert-region" {types = [i1], values = ["operand 0"], index = 3, repeat = 6}
    rollfuzz.do "modify-to-new-op" {on = "new 2", types = [i1], cancel}
    rollfuzz.do "split-block" {at = "def 0", fold = "operands"}
    rollfuzz.do "convert" {op = "rf.d", state = 3, fold = "unbuildable", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e", index = 4}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "inline-block" {on = "new 3", at = "other 1", values = ["new 1", "new 1", "new 2"], index = 7}
    rollfuzz.do "replace-with-new" {on = "user 1", op = "rf.e", types = [i1, index], values = ["new 3"]}
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["new 0", "operand 2", "new 2"]}
    rollfuzz.do "convert-function" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "convert-region" {types = [i1, index, i1, i1, index, i1, index], values = ["operand 5", "operand 0", "operand 1"], index = 10}
    rollfuzz.do "convert" {op = "rf.b", state = 3, fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-signature" {values = ["operand 2", "new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1:2 = "rf.a"(%b1_0, %b1_0, %b1_0) : (i1, i1, i1) -> (i1, i1) loc("op1")
  %v2 = "rf.e"(%v1#0) : (i1) -> (i1) loc("op2")
  %v3 = "rf.a"(%b1_0) <{fold = "in-place"}> {note = 1} : (i1) -> (index) loc("op3")
  %v4:2 = "builtin.unrealized_conversion_cast"(%b1_0) : (i1) -> (i1, i1) loc("op4")
  "rf.a"(%v4#1, %v4#0) : (i1, i1) -> () loc("op5")
  "rf.br"(%v4#0)[^b2] : (i1) -> () loc("op6")
^b2(%b2_0: index, %b2_1: index):
  "rf.func"() <{fold = "constant-0", state = 2}> ({
    %v8 = "rf.a"() <{fold = "operands"}> {note = 1} : () -> (index) loc("op8")
    %v9 = "rf.c"(%v8, %v8, %v8) <{fold = "constant-0"}> : (index, index, index) -> (i1) loc("op9")
    %v10 = "rf.b"(%v9) : (i1) -> (index) loc("op10")
    "rf.a"(%v8) <{fold = "in-place"}> {note = 3} : (index) -> () loc("op11")
  }) {function_type = () -> (index), sym_name = "f"} : () -> () loc("op7")
  "rf.ret"() : () -> () loc("op12")
}) : () -> () loc("op0")
