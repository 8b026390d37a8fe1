rollfuzz.case version 1 attributes {detached} {
  rollfuzz.converter {f32 = [i1]}
  rollfuzz.converter {i1 = [i8, i8], f32 = [i1], target = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state", veto_note}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, asks, rehearse = 4} {
    rollfuzz.do "create" {at = "def 0", op = "rf.b", types = [i1, i1], values = ["new 1"]}
    rollfuzz.do "create" {op = "rf.e", types = [i8, i1], values = ["operand 2", "argument 2", "scope 0"]}
    rollfuzz.do "create" {at = "user 0", op = "rf.e", types = [i1], index = 443}
    rollfuzz.do "convert" {op = "rf.b", index = 1}
    rollfuzz.do "modify-operands" {state = 1, values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "clone" {on = "parent 0", at = "def 0"}
    rollfuzz.do "replace-chosen-uses" {values = ["new 0"], index = 1}
    rollfuzz.do "modify-successor" {on = "user 0", index = 119}
    rollfuzz.do "replace" {on = "new 1", values = ["scope 1", "piece 2", "new 2", "original 1"]}
    rollfuzz.do "replace-with-new" {on = "user 0", types = [i32], values = ["scope 1"]}
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "modify-attribute" {fold = "constant-0", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "convert-region" {types = [i32, i1], values = ["operand 1", "scope 1"], index = 8}
    rollfuzz.do "legalize-region" {index = 19}
    rollfuzz.do "erase-block" {index = 2}
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.e", types = [i1], values = ["new-value 1"]}
    rollfuzz.do "flatten-region" {index = 12}
    rollfuzz.do "modify-location" {on = "new 0", state = 3, fold = "in-place", index = 17, cancel}
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "convert-region" {types = [i1], values = ["scope 1"], index = 3}
    rollfuzz.do "modify-operands" {values = ["argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "clone-region" {on = "user 2", index = 535}
    rollfuzz.do "convert" {op = "rf.d", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, one_to_one} {
    rollfuzz.do "replace-chosen-uses" {on = "other 14", values = ["scope 2"], index = 2}
    rollfuzz.do "modify-location" {state = 3, fold = "constant-0", index = 345}
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.e", types = [i8], values = ["operand 0", "piece 1", "operand 0", "original 1"]}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() {note = 3} : () -> (i8) loc("op1")
  %v2 = "rf.d"(%v1, %v1) ({
    "rf.ret"() : () -> () loc("op3")
  }, {
  ^b3(%b3_0: i32, %b3_1: index, %b3_2: index, %b3_3: index):
    "rf.ret"(%b3_3) : (index) -> () loc("op4")
  }) : (i8, i8) -> (i8) loc("op2")
  %v5 = "rf.b"() <{state = 1}> {note = 3} : () -> (i32) loc("op5")
  "rf.a"(%v5) ({
  ^b4(%b4_0: i1, %b4_1: i8):
    "rf.ret"() : () -> () loc("op7")
  }) : (i32) -> () loc("op6")
}) : () -> () loc("op0")
