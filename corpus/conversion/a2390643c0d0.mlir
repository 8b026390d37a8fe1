rollfuzz.case version 1 attributes {folding = "after-patterns", listener, reconcile, twin = "heap"} {
  rollfuzz.converter {f32 = [i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, asks, generates = "rf.a", rehearse = 1} {
    rollfuzz.do "clone-region" {on = "def 0", at = "other 13"}
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "rf.e", types = [f32]}
    rollfuzz.do "convert-results"
    rollfuzz.do "replace-with-new" {on = "parent 2", op = "builtin.unrealized_conversion_cast", types = [f32, i1], values = ["argument 2", "new-value 2", "operand 1"]}
    rollfuzz.do "convert" {op = "rf.c", index = 224}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, generates = "rf.c", also_generates = "rf.e", rehearse = 3} {
    rollfuzz.do "modify-properties" {state = 2}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "modify-successor" {on = "def 0", index = 1, cancel}
    rollfuzz.do "inline-block" {at = "new 4", values = ["piece 1"]}
    rollfuzz.do "create" {op = "rf.d", types = [f32, i1], values = ["piece 0", "scope 0"]}
    rollfuzz.do "flatten-region" {state = 3, index = 17}
    rollfuzz.do "replace" {on = "new 2", values = ["new 3"]}
    rollfuzz.do "inline-block" {on = "new 3", values = ["new 0", "operand 1", "piece 3", "operand 0"], index = 24}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [f32]}
    rollfuzz.do "replace-uses" {values = ["new 0", "operand 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, generates = "rf.d"} {
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "merge-blocks" {on = "user 0", values = ["new-value 1"], index = 2}
    rollfuzz.do "replace-chosen-uses" {on = "parent 0", values = ["operand 3", "operand 6", "scope 2"], index = 227}
    rollfuzz.do "convert" {op = "rf.e", index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-region" {types = [i1], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0) : (f32) -> (i1) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) : (f32, f32, f32, f32) -> (f32) loc("op2")
  "rf.a"(%v2) ({
  ^b2(%b2_0: f32):
    %v4 = "rf.a"(%b1_0, %b2_0, %v2) ({
    ^b3:
    }) : (f32, f32, f32) -> (i1) loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }) : (f32) -> () loc("op3")
  "rf.c"(%v2) ({
  ^b4(%b4_0: f32, %b4_1: f32, %b4_2: f32):
    "rf.e"(%b4_0) : (f32) -> () loc("op7")
    "rf.ret"() <{state = 3}> : () -> () loc("op8")
  }) : (f32) -> () loc("op6")
  %v9 = "rf.e"(%v2, %v2, %v2) : (f32, f32, f32) -> (i1) loc("op9")
  %v10 = "rf.d"(%v1) <{state = 1}> : (i1) -> (f32) loc("op10")
  %v11 = "rf.e"(%v10, %v2, %v10) : (f32, f32, f32) -> (f32) loc("op11")
  "rf.ret"() : () -> () loc("op12")
}) : () -> () loc("op0")
