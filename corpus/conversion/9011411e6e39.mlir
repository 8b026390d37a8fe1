rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {f32 = [], index = []}
  rollfuzz.converter {i64 = [i64, i1, i64]}
  rollfuzz.converter {i1 = [i1, i64], i64 = [i1, i64]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, rehearse = 5} {
    rollfuzz.do "convert-signature" {values = ["new 1"], index = 546}
    rollfuzz.do "create-block-with-builder-op" {on = "inner 1", fold = "constant-1", types = [index], index = 1}
    rollfuzz.do "replace-multiple" {values = ["operand 0", "operand 0", "new 0", "new 0"]}
    rollfuzz.do "convert" {op = "rf.b", state = 1, index = 200}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 2} {
    rollfuzz.do "replace-multiple" {on = "def 1"}
    rollfuzz.do "replace" {on = "other 3", values = ["original 0", "new 1", "operand 0", "scope 2"]}
    rollfuzz.do "modify-operands" {on = "other 0", values = ["operand 1", "argument 0"]}
    rollfuzz.do "replace" {on = "new 0"}
    rollfuzz.do "replace-multiple" {on = "other 10", values = ["new 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 5} {
    rollfuzz.do "move-block" {on = "user 1", index = 537}
    rollfuzz.do "forward" {index = 4}
    rollfuzz.do "clone"
    rollfuzz.do "convert-cloning-into-state" {op = "rf.d", fold = "constant-0", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "constant-0", types = [i64, index], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "create" {op = "rf.b", types = [f32], values = ["new 1", "piece 0", "operand 0", "operand 2"], index = 4}
    rollfuzz.do "split-block" {at = "other 0"}
    rollfuzz.do "create" {types = [i64, i64], values = ["new 2", "operand 0"], index = 1}
    rollfuzz.do "convert-signature" {on = "user 0", types = [i32], values = ["new 2", "operand 0"], index = 17}
    rollfuzz.do "modify-operands" {values = ["piece 2", "new 0", "piece 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, generates = "rf.e", also_generates = "rf.e", rehearse = 2} {
    rollfuzz.do "create" {op = "rf.d", types = [i64, f32], index = 4}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "create-or-fold" {op = "rf.e", types = [f32], values = ["operand 0", "new 0", "operand 1"]}
    rollfuzz.do "modify-successor" {index = 483}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  "rf.b"(%b1_0, %b1_0) <{state = 1}> : (i1, i1) -> () loc("op1")
  %v2:2 = "rf.b"() : () -> (i1, i1) loc("op2")
  %v3 = "rf.a"(%v2#0, %b1_0, %b1_0, %b1_0) {note = 1} : (i1, i1, i1, i1) -> (i64) loc("op3")
  %v4 = "rf.d"(%b1_0) {note = 1} : (i1) -> (i1) loc("op4")
  %v5 = "rf.d"(%b1_0, %v3) : (i1, i64) -> (i64) loc("op5")
  %v6 = "rf.a"(%v4, %b1_0) : (i1, i1) -> (i64) loc("op6")
  %v7:2 = "rf.b"(%v3, %v4) {note = 1} : (i64, i1) -> (i64, i64) loc("op7")
  %v8 = "rf.a"(%v4, %v5) : (i1, i64) -> (i1) loc("op8")
  %v9:2 = "rf.e"(%v5, %v8) : (i64, i1) -> (i64, i64) loc("op9")
  %v10:2 = "rf.a"(%v9#0, %v9#1) {note = 1} : (i64, i64) -> (i64, i1) loc("op10")
  %v11:8 = "rf.a"() : () -> (i64, i64, i64, i1, i64, i1, i1, i64) loc("op11")
  %v12 = "rf.b"(%v9#1) : (i64) -> (i64) loc("op12")
  %v13 = "rf.b"(%v11#0) ({
  ^b2(%b2_0: index, %b2_1: index):
    "rf.ret"() : () -> () loc("op14")
  }) {note = 2} : (i64) -> (i1) loc("op13")
  "rf.a"(%v6, %v12, %v10#0, %v11#0) <{state = 3}> : (i64, i64, i64, i64) -> () loc("op15")
  %v16 = "rf.a"(%v11#4, %v13, %v12) : (i64, i1, i64) -> (i1) loc("op16")
  "rf.b"(%v16) : (i1) -> () loc("op17")
  "rf.ret"(%v11#0) : (i64) -> () loc("op18")
}) : () -> () loc("op0")
