rollfuzz.case version 1 attributes {mode = "analysis", folding = "never", reconcile, roots = 2336, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i64 = [i64, i64, f32]}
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
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i64], values = ["argument 0", "argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", pdl = "singles"} {
    rollfuzz.do "create" {op = "rf.e", values = ["new 0", "operand 1", "operand 1"], index = 1}
    rollfuzz.do "replace" {on = "other 1", values = ["operand 0", "operand 0"]}
    rollfuzz.do "convert-region" {types = [i1], values = ["new 1", "piece 4"], index = 311}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["operand 1"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [i64, i1], values = ["new 0"]}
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
  %v2:8 = "rf.b"(%b1_0, %v1#0, %b1_0, %b1_1) <{fold = "constant-0"}> ({
    "rf.ret"() : () -> () loc("op3")
  }) : (i1, i1, i1, i64) -> (i64, i64, i64, i64, f32, i64, i64, f32) loc("op2")
  "rf.br"()[^b3] : () -> () loc("op4")
^b3(%b3_0: i64, %b3_1: i1, %b3_2: i1):
  "rf.func"() ({
  ^b4(%b4_0: i1, %b4_1: i64, %b4_2: i64, %b4_3: i64, %b4_4: i1, %b4_5: i1, %b4_6: i1):
    %v6:2 = "rf.e"(%b4_6, %b4_4, %b4_2, %b4_2) ({
    ^b5(%b5_0: i64):
      %v7:2 = "rf.b"(%b5_0, %b4_0) : (i64, i1) -> (i64, i32) loc("op7")
    }) : (i1, i1, i64, i64) -> (i1, i1) loc("op6")
    "rf.br"()[^b6] : () -> () loc("op8")
  ^b6(%b6_0: i1, %b6_1: i64, %b6_2: i1, %b6_3: i64):
    "rf.func"() ({
    ^b7(%b7_0: i64):
      "rf.func"() ({
      ^b8(%b8_0: i64):
        "rf.ret"() : () -> () loc("op11")
      }) {function_type = (i64) -> (), note = 1, sym_name = "f"} : () -> () loc("op10")
      "rf.br"()[^b9] : () -> () loc("op12")
    ^b9(%b9_0: i64, %b9_1: i1):
      %v13:2 = "rf.c"(%b9_1) : (i1) -> (i1, i1) loc("op13")
      "rf.br"()[^b9] <{state = 2}> : () -> () loc("op14")
    }) {function_type = (i64) -> (), sym_name = "f"} : () -> () loc("op9")
    %v15 = "rf.b"(%b6_1) : (i64) -> (i64) loc("op15")
    "rf.br"()[^b10] : () -> () loc("op16")
  ^b10(%b10_0: i64, %b10_1: i1, %b10_2: i64):
    "rf.ret"(%b10_0) <{state = 1}> : (i64) -> () loc("op17")
  }) {function_type = (i1, i64, i64, i64, i1, i1, i1) -> (i64), note = 3, sym_name = "f"} : () -> () loc("op5")
  "rf.ret"(%b3_2) : (i1) -> () loc("op18")
}) : () -> () loc("op0")
