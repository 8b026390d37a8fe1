rollfuzz.case version 1 attributes {folding = "after-patterns"} {
  rollfuzz.converter {i1 = [i64, i1], i64 = [i1, i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "convert" {op = "rf.e", index = 16}
    rollfuzz.do "replace-uses" {values = ["new-value 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.graph", index = 16}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 0} {
    rollfuzz.do "legalize-region" {on = "new 1", index = 142}
    rollfuzz.do "create" {at = "other 1", op = "rf.e", types = [i64], values = ["new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {op = "rf.c", types = [i64, i1], values = ["new-value 0", "new 2"], index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "clone-region" {on = "new 1", at = "new 0", index = 360}
    rollfuzz.do "modify-operands" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 3, recursive} {
    rollfuzz.do "modify-location" {on = "parent 0", index = 377, cancel}
    rollfuzz.do "split-block" {state = 3}
    rollfuzz.do "inline-block" {at = "user 1", values = ["scope 0"], index = 137}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [i64], values = ["scope 2", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i1, %b1_2: i1):
  %v1 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: i64, %b2_1: i64):
    %v2 = "rf.c"(%b2_1) <{state = 2}> : (i64) -> (i64) loc("op2")
    %v3:3 = "rf.c"(%b1_0) : (i64) -> (i64, i1, i64) loc("op3")
    "rf.ret"(%v2) : (i64) -> () loc("op4")
  }) {note = 3} : (i64) -> (i1) loc("op1")
  %v5 = "rf.a"(%b1_0, %v1, %v1) : (i64, i1, i1) -> (i64) loc("op5")
  "rf.br"()[^b3] : () -> () loc("op6")
^b3:
  %v7:2 = "rf.b"(%v5) <{state = 2}> ({
  ^b4(%b4_0: i1, %b4_1: i1):
    %v8 = "rf.b"(%b4_0) : (i1) -> (i1) loc("op8")
    "rf.br"()[^b5, ^b6] : () -> () loc("op9")
  ^b5(%b5_0: i1):
    "rf.ret"() : () -> () loc("op10")
  ^b6:
    "rf.br"()[^b6] : () -> () loc("op11")
  }) : (i64) -> (i1, i1) loc("op7")
  "rf.ret"(%v7#0) : (i1) -> () loc("op12")
}) : () -> () loc("op0")
