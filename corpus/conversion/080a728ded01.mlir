rollfuzz.case version 1 attributes {mode = "full", listener, label_casts} {
  rollfuzz.converter {i1 = [i64], i32 = [i32, i1, i32], target = "fails"}
  rollfuzz.converter {i1 = [i32, i64], i64 = [i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 2, benefit = 2, converter = 1, rehearse = 5} {
    rollfuzz.do "create-block" {index = 265}
    rollfuzz.do "replace-uses" {values = ["original 0", "new 0"]}
    rollfuzz.do "erase" {on = "new 1"}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 2, fold = "constant-1", types = [index, i1], values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "inline-region" {on = "new 0", at = "inner 0", index = 20}
    rollfuzz.do "clone" {at = "new 0"}
    rollfuzz.do "create" {at = "def 1", op = "rf.d", state = 2, fold = "in-place", types = [i32], values = ["operand 1", "scope 2"]}
    rollfuzz.do "convert-region" {on = "def 0", values = ["argument 0"], index = 2}
    rollfuzz.do "forward" {index = 22}
    rollfuzz.do "convert-signature" {on = "def 2", types = [i64], values = ["operand 0", "operand 0", "operand 1"], index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace" {values = ["argument 0"]}
    rollfuzz.do "modify-location" {on = "parent 0", index = 524}
    rollfuzz.do "replace" {values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "create" {at = "other 0", op = "rf.e", types = [i32], values = ["piece 0"]}
    rollfuzz.do "modify-operands" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e", fold = "operands", index = 4}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i64, %b1_2: index):
  "rf.d"(%b1_1, %b1_2) <{fold = "in-place"}> : (i64, index) -> () loc("op1")
  "rf.e"(%b1_1) : (i64) -> () loc("op2")
  %v3 = "rf.e"(%b1_0, %b1_0) <{fold = "constant-1"}> : (i32, i32) -> (index) loc("op3")
  %v4:2 = "rf.c"(%b1_1, %v3, %b1_1) <{fold = "constant-1"}> : (i64, index, i64) -> (i32, i32) loc("op4")
  %v5 = "rf.graph"(%v4#0, %v4#0) <{fold = "constant-1", state = 2}> ({
    %v6 = "rf.b"(%v7) : (i1) -> (i32) loc("op6")
    %v7 = "rf.b"(%v7) : (i1) -> (i1) loc("op7")
    "rf.ret"() : () -> () loc("op8")
  }, {
  ^b3(%b3_0: index):
    %v9:2 = "rf.b"(%b1_0, %v4#0) {note = 1} : (i32, i32) -> (i64, index) loc("op9")
    %v10 = "rf.d"(%v9#0) <{fold = "operands"}> : (i64) -> (i32) loc("op10")
    "rf.ret"() : () -> () loc("op11")
  }) {note = 3} : (i32, i32) -> (index) loc("op5")
  %v12 = "rf.b"(%v5, %v4#1, %v5, %v5) <{fold = "operands"}> : (index, i32, index, index) -> (i32) loc("op12")
  %v13 = "rf.e"(%v12, %v4#1) <{fold = "constant-1", state = 3}> : (i32, i32) -> (index) loc("op13")
  %v14 = "rf.graph"(%v12) <{fold = "constant-0"}> ({
  ^b4(%b4_0: i1, %b4_1: i64):
    "rf.ret"() : () -> () loc("op15")
  }) : (i32) -> (i64) loc("op14")
  "rf.b"(%v13, %v4#1, %v13, %v14, %v14) <{fold = "operands"}> {note = 2} : (index, i32, index, i64, i64) -> () loc("op16")
}) : () -> () loc("op0")
