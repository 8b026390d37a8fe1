rollfuzz.case version 1 attributes {mode = "full", twin = "skipped"} {
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create-block" {on = "user 5", types = [i1, i32], index = 3}
    rollfuzz.do "create" {op = "rf.d", types = [i32, f32], index = 571}
    rollfuzz.do "create" {op = "rf.d", state = 3, values = ["scope 0"], index = 20}
    rollfuzz.do "modify-location" {state = 2, index = 4}
    rollfuzz.do "split-block" {at = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "convert-signature" {on = "inner 2", values = ["new-value 1"]}
    rollfuzz.do "modify-two" {at = "inner 0", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() <{state = 2}> : () -> () loc("op1")
  %v2 = "rf.b"() : () -> (i32) loc("op2")
  %v3 = "rf.b"() : () -> (i1) loc("op3")
  %v4 = "rf.b"(%v2, %v2, %v3, %v2) {note = 1} : (i32, i32, i1, i32) -> (i1) loc("op4")
  "rf.br"(%v4)[^b2] : (i1) -> () loc("op5")
^b2(%b2_0: i1, %b2_1: f32):
  "rf.br"(%b2_1)[^b3] : (f32) -> () loc("op6")
^b3(%b3_0: i1):
  %v7:8 = "rf.e"(%b3_0, %b3_0) : (i1, i1) -> (i32, i1, i1, f32, f32, i1, f32, i32) loc("op7")
  %v8:6 = "rf.b"(%v7#0, %v7#2, %v7#1, %v7#0) <{state = 3}> : (i32, i1, i1, i32) -> (f32, i1, i1, i32, i1, i1) loc("op8")
  %v9 = "rf.const"() : () -> (i1) loc("op9")
  "rf.ret"() : () -> () loc("op10")
}) : () -> () loc("op0")
