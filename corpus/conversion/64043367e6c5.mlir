rollfuzz.case version 1 attributes {mode = "full", folding = "never", listener, no_rollback, twin = "heap"} {
  rollfuzz.converter {i32 = [i32, i1, i1]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", state = 2, index = 16}
    rollfuzz.do "replace-with-new" {op = "rf.graph", types = [i32, i1], values = ["piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", when = 1, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create" {op = "rf.d", state = 1, types = [i32, i1], index = 496}
    rollfuzz.do "move-before" {at = "new 2"}
    rollfuzz.do "flatten-region" {index = 24}
    rollfuzz.do "modify-attribute" {on = "user 0", index = 147}
    rollfuzz.do "replace" {values = ["operand 0"]}
    rollfuzz.do "modify-to-new-op" {on = "def 1", op = "rf.e", types = [i32]}
    rollfuzz.do "replace-multiple" {values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, rehearse = 4} {
    rollfuzz.do "legalize-op" {on = "other 5"}
    rollfuzz.do "convert" {op = "rf.d", index = 23}
    rollfuzz.do "convert-region" {on = "parent 6", types = [i32, i1], values = ["new 1", "operand 1"], index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i32):
  %v1 = "rf.b"(%b1_0, %b1_1, %b1_1, %b1_1) <{state = 2}> : (i1, i32, i32, i32) -> (i1) loc("op1")
  "rf.func"() ({
  ^b2(%b2_0: i32):
    "rf.ret"() : () -> () loc("op3")
  }) {function_type = (i32) -> (), sym_name = "f"} : () -> () loc("op2")
}) : () -> () loc("op0")
