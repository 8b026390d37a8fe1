rollfuzz.case version 1 attributes {mode = "full", twin = "no-rollback"} {
  rollfuzz.converter {i32 = "fails", i64 = [f32, i8, i8], f32 = [i64, i64], source = "missing"}
  rollfuzz.converter {i64 = [index, i64]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "modify-operands" {state = 3, values = ["scope 1", "scope 0", "original 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive, rehearse = 0} {
    rollfuzz.do "move-block" {on = "user 0", at = "new 1", state = 3, fold = "constant-0"}
    rollfuzz.do "replace-multiple" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-attribute" {index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: index, %b1_2: i64):
  %v1 = "rf.b"(%b1_1, %b1_0, %b1_0, %b1_2) : (index, index, index, i64) -> (i64) loc("op1")
  %v2 = "rf.a"(%v1, %b1_2) : (i64, i64) -> (index) loc("op2")
  %v3:2 = "rf.a"(%b1_1, %v1) : (index, i64) -> (i64, index) loc("op3")
  %v4 = "builtin.unrealized_conversion_cast"(%b1_2) : (i64) -> (index) loc("op4")
  %v5 = "rf.d"(%b1_2) : (i64) -> (i64) loc("op5")
  %v6:2 = "rf.c"(%v1, %b1_2, %v5) : (i64, i64, i64) -> (index, i64) loc("op6")
  %v7 = "rf.b"(%v6#0, %v6#0, %v6#1) : (index, index, i64) -> (index) loc("op7")
  %v8:5 = "rf.d"(%v7) <{state = 1}> {note = 3} : (index) -> (index, i64, i64, i64, i64) loc("op8")
  %v9:2 = "rf.b"(%v6#1, %v8#1, %b1_2) : (i64, i64, i64) -> (i64, index) loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
