rollfuzz.case version 1 attributes {mode = "analysis", folding = "never", reconcile, roots = 2336, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i64 = [i64, i64, f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 448}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64, i64], values = ["new 0"]}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", types = [i64, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "modify-operands" {on = "def 0", cancel}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, converter = 0, asks, generates = "rf.c", also_generates = "rf.e"} {
    rollfuzz.do "erase" {on = "new 1"}
    rollfuzz.do "replace" {values = ["new-value 2", "scope 5", "operand 2", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "modify-location" {on = "other 13", index = 383}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, rehearse = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i64):
  %v1:2 = "rf.a"(%b1_1) {note = 2} : (i64) -> (i1, i1) loc("op1")
  %v2:8 = "rf.b"(%b1_0, %v1#0, %b1_0, %b1_1) <{fold = "constant-0"}> ({
    "rf.ret"() : () -> () loc("op3")
  }) : (i1, i1, i1, i64) -> (i64, i64, i64, i64, f32, i64, i64, f32) loc("op2")
  "rf.br"()[^b3] : () -> () loc("op4")
^b3(%b3_0: i64, %b3_1: i1, %b3_2: i1):
  "rf.func"() ({
  ^b4(%b4_0: i1, %b4_1: i64, %b4_2: i64, %b4_3: i64, %b4_4: i1, %b4_5: i1, %b4_6: i1):
    %v6:2 = "rf.e"(%b4_6, %b4_4, %b4_2, %b4_2) ({
    ^b5(%b5_0: i64):
    }) : (i1, i1, i64, i64) -> (i1, i1) loc("op6")
    "rf.br"()[^b6] : () -> () loc("op7")
  ^b6(%b6_0: i1, %b6_1: i64, %b6_2: i1, %b6_3: i64):
    "rf.func"() ({
    ^b7(%b7_0: i64):
      "rf.func"() ({
      ^b8(%b8_0: i64):
        "rf.ret"() : () -> () loc("op10")
      }) {function_type = (i64) -> (), note = 1, sym_name = "f"} : () -> () loc("op9")
      "rf.br"()[^b9] : () -> () loc("op11")
    ^b9(%b9_0: i64, %b9_1: i1):
      %v12:2 = "rf.c"(%b9_1) : (i1) -> (i1, i1) loc("op12")
      "rf.br"()[^b9] <{state = 2}> : () -> () loc("op13")
    }) {function_type = (i64) -> (), sym_name = "f"} : () -> () loc("op8")
    %v14 = "rf.b"(%b6_1) : (i64) -> (i64) loc("op14")
    "rf.br"()[^b10] : () -> () loc("op15")
  ^b10(%b10_0: i64, %b10_1: i1, %b10_2: i64):
    "rf.ret"(%b10_0) <{state = 1}> : (i64) -> () loc("op16")
  }) {function_type = (i1, i64, i64, i64, i1, i1, i1) -> (i64), note = 3, sym_name = "f"} : () -> () loc("op5")
  "rf.ret"(%b3_2) : (i1) -> () loc("op17")
}) : () -> () loc("op0")
