rollfuzz.case version 1 attributes {detached, keep_casts, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i1 = "fails", i8 = [i1], i32 = [i1]}
  rollfuzz.converter {i1 = [i32, i32]}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "replace" {values = ["scope 0", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 3, converter = 1, rehearse = 1} {
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0, recursive} {
    rollfuzz.do "modify-to-new-op" {op = "rf.b", types = [index, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0) : (i32, i32, i32) -> (i32) loc("op1")
  "rf.c"() {note = 1} : () -> () loc("op2")
  %v3 = "rf.c"(%v1) <{state = 2}> : (i32) -> (i32) loc("op3")
  %v4:2 = "rf.d"(%b1_0, %v1) <{state = 3}> : (i32, i32) -> (i1, i1) loc("op4")
  "rf.a"(%v4#0, %v4#0, %v1) : (i1, i1, i32) -> () loc("op5")
  %v6 = "rf.a"(%v4#1) : (i1) -> (i1) loc("op6")
  %v7:2 = "rf.d"() : () -> (i1, i1) loc("op7")
  %v8 = "rf.a"() : () -> (i1) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
