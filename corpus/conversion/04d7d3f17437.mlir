rollfuzz.case version 1 attributes {mode = "full", listener} {
  rollfuzz.converter {i1 = "fails", target = "fails"}
  rollfuzz.converter {i32 = [i1]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, generates = "rf.e", rehearse = 2} {
    rollfuzz.do "modify-operands" {fold = "constant-1", values = ["piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, asks, generates = "rf.a"} {
    rollfuzz.do "move-before" {at = "inner 1"}
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "operands", types = [i1, i32], values = ["operand 0", "operand 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, rehearse = 3} {
    rollfuzz.do "merge-blocks" {values = ["new 2"], index = 306}
    rollfuzz.do "move-before" {at = "def 2"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, one_to_one, generates = "rf.e", also_generates = "rf.a"} {
    rollfuzz.do "inline-block" {at = "new 0", values = ["new 0"], index = 13, repeat = 2}
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "rf.e", types = [i32], values = ["new 1"]}
    rollfuzz.do "merge-blocks" {values = ["original 1"], index = 4}
    rollfuzz.do "replace-with-new" {on = "other 6", op = "rf.e", types = [i1, i32], values = ["operand 0", "operand 1"]}
    rollfuzz.do "erase-results" {index = 243}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 1, one_to_one} {
    rollfuzz.do "replace-with-new" {on = "parent 2", op = "rf.c", types = [i32], values = ["new 0"]}
    rollfuzz.do "replace-with-new" {on = "new 4", op = "rf.e", types = [i32, i32, i8], values = ["operand 1", "new 0", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.a", also_generates = "rf.a"} {
    rollfuzz.do "replace-with-new" {op = "rf.const", fold = "constant-0", types = [i1, i32], values = ["operand 0"]}
    rollfuzz.do "inline-block" {at = "new 0", values = ["operand 3"]}
    rollfuzz.do "replace-with-new" {on = "other 8", op = "rf.e", types = [i1], values = ["new 2"]}
    rollfuzz.do "modify-to-new-op" {on = "def 0", op = "rf.d", fold = "in-place", types = [i32]}
    rollfuzz.do "fail"
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1, i32], values = ["new 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1:2 = "rf.b"() ({
  }) : () -> (i8, i64) loc("op1")
  %v2 = "rf.a"(%v1#1, %v1#1, %v1#1) <{fold = "constant-0", state = 1}> ({
  ^b2(%b2_0: i8):
  }) : (i64, i64, i64) -> (i64) loc("op2")
  "rf.b"(%v1#0) <{fold = "constant-0", state = 2}> {note = 3} : (i8) -> () loc("op3")
  "rf.b"(%v1#0) <{state = 3}> : (i8) -> () loc("op4")
  "rf.a"(%v1#0) <{fold = "operands"}> : (i8) -> () loc("op5")
  %v6 = "rf.c"(%v1#0, %v1#0) <{fold = "constant-1"}> : (i8, i8) -> (i64) loc("op6")
  %v7:2 = "rf.a"() <{fold = "constant-1"}> : () -> (i64, i64) loc("op7")
  "rf.br"(%b1_0)[^b3] : (i64) -> () loc("op8")
^b3:
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
