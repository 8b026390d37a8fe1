rollfuzz.case version 1 attributes {mode = "full", folding = "never", keep_casts, no_rollback, twin = "reuse", reuse = "by-size", pass_over = 160} {
  rollfuzz.converter {i1 = [i64]}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, one_to_one, generates = "rf.c", rehearse = 3} {
    rollfuzz.do "create" {op = "rf.e", fold = "operands", types = [i1], values = ["new-value 1", "new 2", "operand 1", "new 1"]}
    rollfuzz.do "flatten-region" {index = 227}
    rollfuzz.do "replace" {on = "inner 1", values = ["operand 2", "new 0"]}
    rollfuzz.do "clone-region" {at = "new 1"}
    rollfuzz.do "create" {op = "rf.b", fold = "in-place", types = [i1, i1], values = ["new 0", "new 0"], index = 1}
    rollfuzz.do "modify-attribute" {fold = "unbuildable", index = 1}
    rollfuzz.do "create" {at = "other 13", op = "rf.d", state = 3, types = [i64, i1], values = ["new 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.c", also_generates = "rf.b"} {
    rollfuzz.do "modify-attribute" {on = "def 0", fold = "unbuildable", index = 1, cancel}
    rollfuzz.do "replace-with-new" {on = "inner 2", op = "rf.d", values = ["new 0"]}
    rollfuzz.do "modify-attribute" {on = "def 3"}
    rollfuzz.do "flatten-region" {index = 22}
    rollfuzz.do "create" {op = "rf.b", values = ["new 2", "new 2", "scope 0"], index = 1}
    rollfuzz.do "flatten-region" {index = 99}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, recursive} {
    rollfuzz.do "flatten-region" {on = "parent 0", state = 3, fold = "constant-0", index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.e"} {
    rollfuzz.do "split-block"
    rollfuzz.do "replace-with-new" {fold = "constant-0", types = [i1, i1], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, generates = "rf.d", also_generates = "rf.a"} {
    rollfuzz.do "create" {op = "rf.e", fold = "constant-0", types = [i1], values = ["original 4", "operand 1"], index = 4}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1):
  %v1 = "rf.a"(%b1_0, %b1_1) : (i1, i1) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_1, %v1, %v1, %v1) : (i1, i1, i1, i1) -> (i64) loc("op2")
  "rf.a"(%v1, %b1_0, %v1, %v1) : (i1, i1, i1, i1) -> () loc("op3")
  %v4 = "rf.e"(%v2, %v1) <{fold = "operands", state = 3}> ({
  ^b2(%b2_0: i64):
    %v5:2 = "rf.a"(%b1_1, %b2_0, %b1_0) <{fold = "in-place"}> : (i1, i64, i1) -> (i64, i1) loc("op5")
    %v6 = "rf.a"(%v5#0, %v2, %v2) : (i64, i64, i64) -> (i1) loc("op6")
    %v7 = "rf.e"(%b2_0, %v5#0) : (i64, i64) -> (i1) loc("op7")
    %v8 = "rf.a"(%b2_0) : (i64) -> (i1) loc("op8")
    %v9 = "rf.a"(%v6) <{fold = "constant-1"}> : (i1) -> (i64) loc("op9")
    "rf.ret"() : () -> () loc("op10")
  }) : (i64, i1) -> (i64) loc("op4")
  %v11:2 = "rf.c"(%v4, %b1_1) <{fold = "in-place"}> {note = 2} : (i64, i1) -> (i1, i1) loc("op11")
  %v12 = "rf.b"(%b1_1) <{fold = "constant-0"}> {note = 3} : (i1) -> (i1) loc("op12")
  %v13:2 = "rf.b"(%v1, %v1, %v1) <{state = 3}> : (i1, i1, i1) -> (i1, i64) loc("op13")
  %v14:2 = "rf.d"(%v13#0) {note = 1} : (i1) -> (i1, i64) loc("op14")
  %v15:2 = "rf.a"(%v12) ({
  ^b3(%b3_0: i64, %b3_1: i1):
    %v16 = "rf.a"(%b3_0) <{fold = "constant-0"}> : (i64) -> (i64) loc("op16")
    "rf.a"(%v14#1, %b3_1, %b3_0, %v11#1, %v16, %v16, %v14#1) ({
      %v18 = "rf.d"(%v13#0) <{fold = "constant-0"}> {note = 2} : (i1) -> (i1) loc("op18")
      "rf.ret"(%b3_0) <{state = 1}> : (i64) -> () loc("op19")
    }) : (i64, i1, i64, i1, i64, i64, i64) -> () loc("op17")
  }) : (i1) -> (i64, i64) loc("op15")
  %v20 = "rf.a"(%b1_0, %v15#0) <{fold = "unbuildable"}> : (i1, i64) -> (i64) loc("op20")
  %v21 = "rf.d"(%v15#0) ({
    %v22 = "rf.b"(%v20) : (i64) -> (i1) loc("op22")
    %v23:2 = "rf.a"(%v13#1, %b1_1) <{fold = "constant-0", state = 2}> : (i64, i1) -> (i1, i1) loc("op23")
    "rf.ret"(%v23#1) <{state = 1}> : (i1) -> () loc("op24")
  }) : (i64) -> (i64) loc("op21")
  %v25 = "rf.a"(%v11#1, %v13#1) : (i1, i64) -> (i1) loc("op25")
  %v26 = "rf.a"(%v13#0, %v25, %v25, %v25) : (i1, i1, i1, i1) -> (i1) loc("op26")
  %v27 = "rf.c"(%v4, %v15#1, %b1_0, %v21, %v26, %v25, %v21, %v15#1) <{fold = "constant-1"}> ({
  ^b6(%b6_0: i1, %b6_1: i64, %b6_2: i64, %b6_3: i64):
    "rf.br"()[^b7] <{state = 1}> : () -> () loc("op28")
  ^b7(%b7_0: i64):
    "rf.ret"(%b7_0) : (i64) -> () loc("op29")
  }) : (i64, i64, i1, i64, i1, i1, i64, i64) -> (i1) loc("op27")
  "rf.ret"() : () -> () loc("op30")
}) : () -> () loc("op0")
