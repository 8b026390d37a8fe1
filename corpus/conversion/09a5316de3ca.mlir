rollfuzz.case version 1 attributes {detached, keep_casts, twin = "heap"} {
  rollfuzz.converter {i8 = [index], f32 = [f32, index, index], index = [i8]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 4, converter = 0, generates = "rf.c"} {
    rollfuzz.do "replace" {on = "other 2", values = ["new 3", "new 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "modify-successor" {on = "other 0", index = 21}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "clone" {at = "new 1"}
    rollfuzz.do "clone" {at = "new 1"}
    rollfuzz.do "convert" {op = "rf.graph", state = 2, index = 506}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {on = "new 1", types = [i8], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.c", index = 598}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [index], values = ["new 1"], index = 19}
    rollfuzz.do "convert" {op = "rf.d", index = 457}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 5} {
    rollfuzz.do "convert-results"
    rollfuzz.do "convert" {state = 3, index = 1, repeat = 3}
    rollfuzz.do "remap" {at = "user 0", values = ["new 0", "new-value 2"]}
    rollfuzz.do "move-before" {on = "other 5", at = "new 2"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0} {
    rollfuzz.do "replace" {on = "inner 1", values = ["new 0"]}
    rollfuzz.do "modify-attribute" {index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "split-block" {fold = "constant-0"}
    rollfuzz.do "erase-block" {state = 1}
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, asks} {
    rollfuzz.do "modify-operands" {on = "user 1", values = ["operand 1", "operand 1", "scope 0"]}
    rollfuzz.do "convert" {op = "rf.d", index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create-or-fold" {op = "rf.const", types = [index, index], values = ["argument 1", "new 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.a"(%b1_0) ({
  ^b2(%b2_0: f32):
    %v2 = "rf.b"(%b2_0, %b2_0, %b1_0, %b2_0) <{state = 2}> {note = 2} : (f32, f32, i8, f32) -> (index) loc("op2")
    %v3 = "rf.b"(%b2_0, %b1_0) : (f32, i8) -> (f32) loc("op3")
    "rf.ret"(%v3) : (f32) -> () loc("op4")
  }) : (i8) -> () loc("op1")
  "rf.e"(%b1_0) ({
  ^b3(%b3_0: index, %b3_1: i8):
    %v6 = "rf.a"(%b3_1) <{state = 2}> : (i8) -> (index) loc("op6")
    %v7 = "rf.a"(%v6, %v6) ({
    ^b4(%b4_0: index, %b4_1: index):
    }) : (index, index) -> (i8) loc("op7")
    %v8 = "rf.a"(%v6, %b3_1, %b1_0) <{fold = "constant-0"}> : (index, i8, i8) -> (i1) loc("op8")
    "rf.ret"(%v7, %b1_0, %v6) : (i8, i8, index) -> () loc("op9")
  }, {
  ^b5(%b5_0: index, %b5_1: index, %b5_2: index, %b5_3: i8):
    %v10 = "rf.b"(%b5_0) <{fold = "operands", state = 2}> : (index) -> (index) loc("op10")
    "rf.ret"() : () -> () loc("op11")
  }) : (i8) -> () loc("op5")
  %v12 = "rf.c"(%b1_0, %b1_0) <{state = 2}> ({
  }) : (i8, i8) -> (i8) loc("op12")
  "rf.ret"() <{state = 3}> : () -> () loc("op13")
}) : () -> () loc("op0")
