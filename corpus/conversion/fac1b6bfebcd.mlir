rollfuzz.case version 1 attributes {mode = "analysis", folding = "never", reconcile, roots = 2336} {
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64, i64], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert" {op = "rf.b", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i64):
  %v1:2 = "rf.a"(%b1_1) {note = 2} : (i64) -> (i1, i1) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i64, %b2_1: i1, %b2_2: i1):
  "rf.func"() ({
  ^b3(%b3_0: i1, %b3_1: i64, %b3_2: i64, %b3_3: i64, %b3_4: i1, %b3_5: i1, %b3_6: i1):
    %v4:2 = "rf.e"(%b3_6, %b3_4, %b3_2, %b3_2) ({
    ^b4(%b4_0: i64):
    }) : (i1, i1, i64, i64) -> (i1, i1) loc("op4")
    "rf.br"()[^b5] : () -> () loc("op5")
  ^b5(%b5_0: i1, %b5_1: i64, %b5_2: i1, %b5_3: i64):
    "rf.func"() ({
    ^b6(%b6_0: i64):
      "rf.func"() ({
      ^b7(%b7_0: i64):
        "rf.ret"() : () -> () loc("op8")
      }) {function_type = (i64) -> (), note = 1, sym_name = "f"} : () -> () loc("op7")
      "rf.br"()[^b8] : () -> () loc("op9")
    ^b8(%b8_0: i64, %b8_1: i1):
      %v10:2 = "rf.c"(%b8_1) : (i1) -> (i1, i1) loc("op10")
      "rf.br"()[^b8] <{state = 2}> : () -> () loc("op11")
    }) {function_type = (i64) -> (), sym_name = "f"} : () -> () loc("op6")
    %v12 = "rf.b"(%b5_1) : (i64) -> (i64) loc("op12")
    "rf.br"()[^b9] : () -> () loc("op13")
  ^b9(%b9_0: i64, %b9_1: i1, %b9_2: i64):
    "rf.ret"(%b9_0) <{state = 1}> : (i64) -> () loc("op14")
  }) {function_type = (i1, i64, i64, i64, i1, i1, i1) -> (i64), note = 3, sym_name = "f"} : () -> () loc("op3")
  "rf.ret"(%b2_2) : (i1) -> () loc("op15")
}) : () -> () loc("op0")
