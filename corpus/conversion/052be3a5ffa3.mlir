rollfuzz.case version 1 attributes {listener, detached} {
  rollfuzz.converter {i1 = [f32], f32 = []}
  rollfuzz.converter {i1 = [], i8 = [i1]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "flatten-region" {on = "new 1", index = 205}
  }
  rollfuzz.pattern attributes {converter = 0, generates = "rf.a"} {
    rollfuzz.do "create-with-builder-block" {at = "def 1", op = "rf.d", types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "replace" {on = "new 2", values = ["scope 0"]}
    rollfuzz.do "replace-with-new" {state = 2, types = [i1], values = ["operand 0", "new 0", "new 5", "new 3"]}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i64, %b1_1: i1):
  %v1:2 = "rf.b"(%b1_1, %b1_1, %b1_1, %b1_0) : (i1, i1, i1, i64) -> (i1, i1) loc("op1")
  "rf.a"(%b1_0) : (i64) -> () loc("op2")
  %v3 = "rf.b"(%b1_0) : (i64) -> (i8) loc("op3")
  %v4 = "rf.a"(%v1#0, %b1_0) : (i1, i64) -> (i64) loc("op4")
  %v5 = "rf.b"(%v3, %v1#0) : (i8, i1) -> (i8) loc("op5")
  %v6 = "rf.e"(%v3, %v5) <{state = 3}> : (i8, i8) -> (i1) loc("op6")
  %v7 = "rf.a"(%v1#0) {note = 1} : (i1) -> (i1) loc("op7")
  %v8 = "rf.c"(%v1#0, %v1#0) <{state = 3}> {note = 2} : (i1, i1) -> (i64) loc("op8")
  %v9:2 = "rf.b"(%b1_0, %b1_1, %v3) : (i64, i1, i8) -> (i64, i1) loc("op9")
  %v10 = "rf.e"(%v9#1, %v9#1) : (i1, i1) -> (i1) loc("op10")
}) : () -> () loc("op0")
