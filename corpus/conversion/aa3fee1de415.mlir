rollfuzz.case version 1 attributes {no_rollback, twin = "heap"} {
  rollfuzz.converter {i1 = [i64, index], i64 = [i1]}
  rollfuzz.converter {i1 = [i32], i32 = [i1], i64 = [i1, index]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, one_to_one, rehearse = 4} {
    rollfuzz.do "erase" {on = "other 8"}
    rollfuzz.do "erase" {on = "user 1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 3} {
    rollfuzz.do "erase-block" {fold = "unbuildable"}
    rollfuzz.do "replace-with-new" {op = "rf.e", fold = "constant-0", values = ["scope 1", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i32], values = ["operand 2"]}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.b", fold = "unbuildable", values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.c", index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i64, %b1_2: i1):
  %v1 = "rf.b"(%b1_0, %b1_2, %b1_0, %b1_0) : (i1, i1, i1, i1) -> (i64) loc("op1")
  "rf.b"(%v1) <{fold = "constant-0"}> : (i64) -> () loc("op2")
  "rf.b"(%b1_2) <{state = 2}> : (i1) -> () loc("op3")
  %v4 = "rf.b"(%b1_0, %b1_0) : (i1, i1) -> (i1) loc("op4")
  %v5 = "rf.c"(%v1, %v4) <{fold = "constant-1"}> : (i64, i1) -> (i32) loc("op5")
  %v6 = "rf.e"(%v5, %v5, %v1) <{fold = "constant-1"}> {note = 2} : (i32, i32, i64) -> (i32) loc("op6")
  %v7 = "rf.a"(%v1, %v1, %v6, %v6) : (i64, i64, i32, i32) -> (i1) loc("op7")
  %v8 = "rf.c"(%b1_0, %v1, %v6) <{fold = "unbuildable"}> {note = 2} : (i1, i64, i32) -> (index) loc("op8")
  "rf.a"(%v8, %v6, %v5) <{fold = "constant-0"}> {note = 2} : (index, i32, i32) -> () loc("op9")
}) : () -> () loc("op0")
