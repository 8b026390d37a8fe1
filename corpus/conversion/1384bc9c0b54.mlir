rollfuzz.case version 1 attributes {keep_casts, roots = 168, twin = "reuse", reuse = "aimed", pass_over = 49684} {
  rollfuzz.converter {i8 = [i8, f32], f32 = [f32, index, index], index = [i8]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {benefit = 4, converter = 0, generates = "rf.c"} {
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 0, benefit = 3, converter = 0} {
    rollfuzz.do "modify-successor" {on = "other 0", index = 21}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "convert-signature" {types = [f32], values = ["operand 0", "operand 2"], index = 106}
    rollfuzz.do "erase-block" {on = "user 0", index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "clone" {at = "new 1"}
    rollfuzz.do "convert" {op = "rf.graph", state = 2, index = 506}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 5} {
    rollfuzz.do "replace-with-new" {on = "new 1", types = [i8], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.c", index = 598}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [index], values = ["new 1"], index = 19}
    rollfuzz.do "convert" {op = "rf.d", index = 457}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0} {
    rollfuzz.do "modify-attribute" {index = 6}
    rollfuzz.do "replace" {on = "inner 1", values = ["new 0"]}
    rollfuzz.do "erase" {on = "other 13"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "erase-block" {state = 1}
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, plain, rehearse = 1} {
    rollfuzz.do "modify-to-new-block" {cancel}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", state = 3, fold = "constant-0", index = 239}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.c"}
    rollfuzz.do "create" {op = "rf.e", values = ["new 2", "operand 0"], index = 555}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.a"(%b1_0) ({
  ^b2(%b2_0: f32):
    %v2 = "rf.b"(%b2_0, %b1_0) : (f32, i8) -> (f32) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : (i8) -> () loc("op1")
  "rf.e"(%b1_0) ({
  ^b3(%b3_0: index, %b3_1: i8):
    %v5 = "rf.a"(%b3_1, %b3_0) <{state = 2}> : (i8, index) -> (index) loc("op5")
    %v6 = "rf.a"(%v5, %v5) ({
    ^b4(%b4_0: index, %b4_1: index):
    }) : (index, index) -> (i8) loc("op6")
    "rf.ret"(%v6, %b1_0, %v5) : (i8, i8, index) -> () loc("op7")
  }, {
  ^b5(%b5_0: index, %b5_1: index, %b5_2: index, %b5_3: i8):
    "rf.ret"() : () -> () loc("op8")
  }) : (i8) -> () loc("op4")
  %v9 = "rf.c"(%b1_0, %b1_0) <{state = 2}> ({
  }) : (i8, i8) -> (i8) loc("op9")
  "rf.ret"() <{state = 3}> : () -> () loc("op10")
}) : () -> () loc("op0")
