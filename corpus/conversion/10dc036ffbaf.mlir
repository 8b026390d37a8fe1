rollfuzz.case version 1 attributes {mode = "full", keep_casts, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = [i32, i1]}
  rollfuzz.converter {i1 = [i64, i32], i32 = "fails", i64 = []}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 5} {
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.e", fold = "constant-0", types = [i1], values = ["operand 0"]}
    rollfuzz.do "remap" {values = ["new 0", "new 1"]}
    rollfuzz.do "move-before"
    rollfuzz.do "clone" {on = "def 0"}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0} {
    rollfuzz.do "clone"
    rollfuzz.do "convert" {op = "rf.d", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "erase-results" {on = "new 0", index = 575}
    rollfuzz.do "convert" {op = "rf.e", fold = "constant-0", index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1], values = ["operand 0", "operand 2"]}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i64):
  "rf.a"(%b1_0) : (i64) -> () loc("op1")
  %v2 = "rf.const"() : () -> (i64) loc("op2")
  %v3 = "rf.b"(%b1_0) : (i64) -> (i32) loc("op3")
  %v4 = "rf.a"(%v3, %v3) {note = 1} : (i32, i32) -> (i32) loc("op4")
  %v5:2 = "rf.c"(%v4, %v4) : (i32, i32) -> (i64, i64) loc("op5")
  "rf.a"() : () -> () loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
