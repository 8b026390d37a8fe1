rollfuzz.case version 1 attributes {mode = "analysis", listener, no_rollback, no_sets, roots = 2183, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i32 = [i32, i64], i64 = [i32], source = "missing", style = "by-value"}
  rollfuzz.converter {i32 = [i32, i64, i64], i64 = []}
  rollfuzz.converter {i32 = [], style = "sparse"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types", veto_note}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state", veto_note}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 3, plain, rehearse = 3} {
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.const", types = [i64, i32], values = ["scope 0", "operand 0", "new 2"]}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.c", types = [i64]}
    rollfuzz.do "modify-attribute" {on = "other 15", state = 3}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 2, generates = "rf.d"} {
    rollfuzz.do "create" {at = "new 1", op = "rf.e", types = [i32, i32, i64, i32], values = ["scope 0"]}
    rollfuzz.do "clone" {on = "other 13", at = "other 2"}
    rollfuzz.do "create" {op = "rf.e", types = [i32, i64, i64, i64, i32, i64, i64], values = ["original 0", "piece 6"], index = 17}
    rollfuzz.do "modify-properties" {on = "parent 0"}
    rollfuzz.do "fail"
    rollfuzz.do "replace-multiple" {values = ["argument 2", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 2} {
  }
  rollfuzz.pattern attributes {root = "rf.const", when = 3, converter = 2, rehearse = 3} {
    rollfuzz.do "move-after"
    rollfuzz.do "replace" {values = ["operand 0", "scope 0", "operand 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "flatten-region" {on = "new 2", index = 7}
    rollfuzz.do "forward" {index = 612}
    rollfuzz.do "create" {at = "other 1", op = "rf.d", types = [i32, i64], values = ["operand 2", "new 0"]}
    rollfuzz.do "modify-attribute" {on = "new 0"}
    rollfuzz.do "convert-results"
    rollfuzz.do "modify-attribute" {index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64):
  %v1 = "rf.a"(%b1_0) : (i64) -> (i64) loc("op1")
  %v2 = "rf.a"(%b1_1, %b1_1, %b1_0, %v1) : (i64, i64, i64, i64) -> (i64) loc("op2")
  "rf.br"()[^b2] : () -> () loc("op3")
^b2:
  %v4 = "rf.d"(%b1_1) : (i64) -> (i64) loc("op4")
  "rf.br"()[^b3, ^b5] <{state = 3}> : () -> () loc("op5")
^b3(%b3_0: i32):
  %v6 = "rf.c"(%b3_0, %b1_0) : (i32, i64) -> (i64) loc("op6")
  %v7:2 = "rf.b"(%v6, %v6) <{state = 3}> ({
  ^b4(%b4_0: i32, %b4_1: i64):
    "rf.b"(%b4_1) : (i64) -> () loc("op8")
  }) : (i64, i64) -> (i64, i32) loc("op7")
  %v9:2 = "rf.a"(%b1_1, %v7#1) : (i64, i32) -> (i32, i32) loc("op9")
  "rf.a"(%v7#0) : (i64) -> () loc("op10")
  "rf.br"()[^b3] : () -> () loc("op11")
^b5(%b5_0: i64, %b5_1: i32, %b5_2: i32):
  "rf.ret"(%b1_1) <{state = 1}> : (i64) -> () loc("op12")
}) : () -> () loc("op0")
