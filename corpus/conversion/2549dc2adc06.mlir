rollfuzz.case version 1 attributes {detached, keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [index], f32 = [f32, index], index = [i8]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "modify-successor" {on = "user 0"}
    rollfuzz.do "convert-region" {values = ["operand 3", "operand 1"], index = 19}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "convert" {op = "rf.graph", state = 2, index = 506}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 4} {
    rollfuzz.do "convert-signature" {types = [i8, i32], index = 23}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["scope 0", "operand 0"], index = 1}
    rollfuzz.do "replace" {values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {on = "new 1", types = [i8], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.c", index = 598}
    rollfuzz.do "modify-operands" {on = "inner 1", values = ["new 0"]}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [index], values = ["new 1"], index = 19}
    rollfuzz.do "convert" {op = "rf.d", index = 457}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0} {
    rollfuzz.do "replace" {on = "inner 1", values = ["new 0"]}
    rollfuzz.do "modify-attribute" {on = "new 1", index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "split-block" {fold = "constant-0"}
    rollfuzz.do "erase-block" {state = 1}
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i8], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {benefit = 4} {
    rollfuzz.do "modify-operands" {values = ["new 0"]}
    rollfuzz.do "inline-block" {at = "user 1", values = ["new 5", "new 0"]}
    rollfuzz.do "legalize-region" {on = "new 0", index = 309}
    rollfuzz.do "erase-block" {index = 10, repeat = 6}
    rollfuzz.do "flatten-region" {on = "other 13", state = 2, index = 1}
    rollfuzz.do "convert-function" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "legalize-region" {index = 3}
    rollfuzz.do "create" {types = [i8, i32], values = ["scope 0", "scope 2", "operand 0", "operand 0"], index = 572}
    rollfuzz.do "replace-uses" {values = ["new 0", "scope 2", "piece 3"]}
    rollfuzz.do "replace" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, plain} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.a"(%b1_0) ({
  ^b2(%b2_0: f32):
    "rf.b"(%b2_0, %b2_0, %b1_0, %b2_0) <{state = 2}> {note = 2} : (f32, f32, i8, f32) -> () loc("op2")
    %v3 = "rf.b"(%b2_0, %b1_0) : (f32, i8) -> (f32) loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }) : (i8) -> () loc("op1")
  "rf.e"(%b1_0) ({
  ^b3(%b3_0: index, %b3_1: i8):
    %v6 = "rf.a"(%b3_1) <{state = 2}> : (i8) -> (index) loc("op6")
    %v7 = "rf.a"(%v6, %v6) ({
    ^b4(%b4_0: index):
    }) : (index, index) -> (i8) loc("op7")
    "rf.ret"(%v7, %b1_0, %v6) : (i8, i8, index) -> () loc("op8")
  }, {
  ^b5(%b5_0: index, %b5_1: index, %b5_2: index, %b5_3: i8):
    "rf.ret"() : () -> () loc("op9")
  }) : (i8) -> () loc("op5")
  %v10:2 = "rf.a"() {note = 1} : () -> (index, index) loc("op10")
  "rf.br"(%v10#1)[^b6] <{state = 3}> : (index) -> () loc("op11")
^b6(%b6_0: i8):
  "rf.ret"() <{state = 2}> : () -> () loc("op12")
}) : () -> () loc("op0")
