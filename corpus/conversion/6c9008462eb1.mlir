rollfuzz.case version 1 attributes {folding = "after-patterns", label_casts, twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {i1 = [i64], source = "missing"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 4} {
    rollfuzz.do "convert-signature" {on = "parent 0", types = [i64], values = ["argument 0", "new 1", "new 0"]}
    rollfuzz.do "create" {op = "rf.d", types = [f32, i64], values = ["scope 0"], index = 8}
    rollfuzz.do "move-after" {on = "new 0"}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 1, types = [i1], values = ["new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "convert" {op = "rf.b", index = 16}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0) ({
    %v2 = "rf.c"(%b1_0, %b1_0) <{state = 1}> : (i64, i64) -> (i1) loc("op2")
    %v3 = "rf.d"(%v2) : (i1) -> (f32) loc("op3")
    %v4:2 = "rf.a"(%v2, %v2, %b1_0, %v2) : (i1, i1, i64, i1) -> (i1, i1) loc("op4")
    %v5:6 = "rf.a"(%v4#0, %v4#0, %b1_0) : (i1, i1, i64) -> (i64, i1, f32, f32, i64, i64) loc("op5")
    %v6 = "rf.b"(%v5#1, %v5#0, %v5#0) <{state = 1}> : (i1, i64, i64) -> (i1) loc("op6")
    "rf.ret"() : () -> () loc("op7")
  }) {note = 2} : (i64) -> (i64) loc("op1")
  %v8 = "rf.b"(%v1, %v1, %v1) : (i64, i64, i64) -> (f32) loc("op8")
  %v9:2 = "rf.b"(%v8) : (f32) -> (i64, i64) loc("op9")
  %v10:2 = "rf.a"(%v8) : (f32) -> (f32, i64) loc("op10")
  %v11:7 = "rf.a"(%b1_0, %v9#1) : (i64, i64) -> (i1, i64, f32, f32, f32, i64, i64) loc("op11")
  "rf.ret"(%v11#0) : (i1) -> () loc("op12")
}) : () -> () loc("op0")
