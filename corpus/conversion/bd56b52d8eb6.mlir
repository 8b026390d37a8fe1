rollfuzz.case version 1 attributes {listener, keep_casts, no_rollback, twin = "heap"} {
  rollfuzz.converter {index = "fails"}
  rollfuzz.converter {i64 = [], index = "fails"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", when = 2} {
    rollfuzz.do "inline-block" {at = "other 15", values = ["argument 0", "operand 0"], index = 18}
    rollfuzz.do "replace-with-new" {on = "user 2", op = "rf.e", values = ["new 0", "new 1"]}
    rollfuzz.do "convert" {op = "rf.e", index = 19}
    rollfuzz.do "create" {op = "rf.d", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "erase" {on = "def 2"}
    rollfuzz.do "replace-uses" {values = ["new 4", "new 0"]}
    rollfuzz.do "convert-region" {on = "other 6", values = ["operand 0"]}
    rollfuzz.do "modify-attribute" {cancel}
    rollfuzz.do "create" {at = "parent 0", op = "rf.b", types = [i64, i64], values = ["new 0"], index = 140}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 2, types = [i64]}
    rollfuzz.do "create" {at = "new 0", types = [i64], index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 1} {
    rollfuzz.do "merge-blocks" {on = "user 0", values = ["piece 0", "scope 1"]}
    rollfuzz.do "modify-properties" {on = "user 1", state = 1}
    rollfuzz.do "create" {at = "def 0", op = "rf.b", types = [i64, i1], values = ["argument 1", "scope 1"], index = 2}
    rollfuzz.do "modify-operands" {on = "parent 2", values = ["new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i1, i64], values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, one_to_one} {
    rollfuzz.do "split-block"
    rollfuzz.do "merge-blocks" {values = ["new 3", "operand 0", "operand 0"]}
    rollfuzz.do "modify-location" {state = 3, index = 418}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace" {values = ["new 3", "operand 0", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2} {
    rollfuzz.do "inline-block" {at = "other 15", values = ["argument 0", "operand 0"], index = 18}
    rollfuzz.do "replace-with-new" {on = "user 2", op = "rf.e", values = ["new 0", "new 1"]}
    rollfuzz.do "convert" {op = "rf.e", index = 19}
    rollfuzz.do "create" {op = "rf.d", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i64):
  "rf.b"(%b1_1) : (i64) -> () loc("op1")
  %v2 = "rf.d"(%b1_1, %b1_1, %b1_0) : (i64, i64, index) -> (i64) loc("op2")
  %v3 = "rf.b"(%v2) : (i64) -> (i64) loc("op3")
  %v4 = "rf.b"() <{state = 2}> {note = 3} : () -> (i64) loc("op4")
  %v5 = "rf.a"(%v4, %v4) : (i64, i64) -> (index) loc("op5")
  %v6 = "rf.d"(%v4, %v4) <{state = 2}> : (i64, i64) -> (i64) loc("op6")
  %v7 = "rf.a"(%v6, %v3) : (i64, i64) -> (i64) loc("op7")
  %v8 = "rf.b"(%v7) : (i64) -> (i64) loc("op8")
}) : () -> () loc("op0")
