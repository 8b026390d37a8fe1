rollfuzz.case version 1 attributes {mode = "analysis", folding = "after-patterns", no_rollback, twin = "reuse", reuse = "aimed", pass_over = 13184} {
  rollfuzz.converter {i1 = [i1, i8], i8 = [f32, i8, i1], keeps_odd}
  rollfuzz.fallback {dialect = "illegal"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert-function" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, plain} {
    rollfuzz.do "convert-region" {on = "other 15", types = [i1, f32], values = ["new-value 0", "scope 1"], index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, recursive, generates = "rf.a"} {
    rollfuzz.do "modify-attribute" {on = "parent 1"}
    rollfuzz.do "convert-region" {on = "other 12", types = [index], values = ["scope 3"]}
    rollfuzz.do "convert-function" {index = 457}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, benefit = 4, converter = 0, rehearse = 1} {
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.d", types = [i8, i8], values = ["scope 0"]}
    rollfuzz.do "replace" {on = "inner 6", values = ["new-value 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1, i8, f32], values = ["new 0"]}
    rollfuzz.do "modify-operands" {on = "other 9", values = ["new 1", "new 0", "operand 1"]}
    rollfuzz.do "replace" {on = "parent 3", values = ["operand 0", "new 0", "operand 2"]}
    rollfuzz.do "modify-attribute" {state = 2, index = 80}
    rollfuzz.do "create" {types = [i8], values = ["new 2", "new 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 4} {
    rollfuzz.do "create" {at = "parent 3", op = "rf.e", state = 3, types = [i1, f32], values = ["scope 0", "operand 0"]}
    rollfuzz.do "create" {at = "def 2", types = [i8, f32], values = ["operand 1"], index = 14}
    rollfuzz.do "convert" {index = 16}
    rollfuzz.do "replace" {values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "modify-operands" {on = "new 0", values = ["new 0", "original 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 11}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i8):
  %v1:2 = "rf.b"(%b1_0) ({
    "rf.br"(%b1_0)[^b4] : (i8) -> () loc("op2")
  ^b3(%b3_0: i8, %b3_1: i8):
    "rf.ret"() : () -> () loc("op3")
  ^b4(%b4_0: i1):
    %v4 = "rf.a"(%b1_0) <{state = 3}> {note = 3} : (i8) -> (i8) loc("op4")
    "rf.br"(%v4)[^b4, ^b5] : (i8) -> () loc("op5")
  ^b5(%b5_0: i8):
    %v6 = "rf.a"(%v4) <{state = 1}> : (i8) -> (i8) loc("op6")
    "rf.b"(%v6, %v6) : (i8, i8) -> () loc("op7")
    "rf.br"()[^b5, ^b3] <{state = 1}> : () -> () loc("op8")
  }, {
  ^b6(%b6_0: i1):
    "rf.e"(%b6_0, %b1_0, %b1_0) <{state = 1}> {note = 3} : (i1, i8, i8) -> () loc("op9")
    "rf.br"()[^b7] : () -> () loc("op10")
  ^b7(%b7_0: i8, %b7_1: f32):
    %v11:3 = "rf.b"(%b1_0) : (i8) -> (i1, f32, i1) loc("op11")
    "rf.br"()[^b8] : () -> () loc("op12")
  ^b8(%b8_0: i1, %b8_1: i8):
    "rf.ret"() : () -> () loc("op13")
  }) {note = 2} : (i8) -> (i8, f32) loc("op1")
  %v14 = "rf.a"(%v1#0, %v1#0) : (i8, i8) -> (i1) loc("op14")
  %v15 = "rf.b"(%v1#1, %b1_0, %v14, %b1_0) : (f32, i8, i1, i8) -> (i1) loc("op15")
  %v16 = "rf.a"(%v14, %v15) <{state = 1}> : (i1, i1) -> (f32) loc("op16")
  %v17:2 = "rf.e"(%v16) : (f32) -> (i1, i8) loc("op17")
  %v18 = "rf.d"() : () -> (i8) loc("op18")
  %v19 = "rf.a"(%v17#0, %v17#0, %v17#0) <{state = 2}> : (i1, i1, i1) -> (f32) loc("op19")
  "rf.c"(%v18, %v17#0, %v17#1, %v19, %v17#1, %v1#0, %v18, %v14) : (i8, i1, i8, f32, i8, i8, i8, i1) -> () loc("op20")
  "rf.br"()[^b10, ^b9] <{state = 2}> : () -> () loc("op21")
^b9(%b9_0: f32, %b9_1: i8):
  %v22 = "rf.a"(%b9_1) <{state = 3}> : (i8) -> (f32) loc("op22")
  "rf.ret"() : () -> () loc("op23")
^b10(%b10_0: i8, %b10_1: i1):
  %v24 = "rf.c"(%b10_1, %b10_0, %v14) : (i1, i8, i1) -> (i1) loc("op24")
  %v25 = "rf.e"(%b1_0, %b10_0) <{state = 2}> : (i8, i8) -> (i8) loc("op25")
  %v26 = "rf.d"(%v24) : (i1) -> (i1) loc("op26")
  "rf.ret"() <{state = 1}> : () -> () loc("op27")
}) : () -> () loc("op0")
