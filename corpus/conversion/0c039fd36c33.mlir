rollfuzz.case version 1 attributes {listener, keep_casts, label_casts, no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i64 = [i1, i64]}
  rollfuzz.converter {i8 = [i1], source = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["operand 0", "operand 1"], index = 3}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.d", fold = "unbuildable", types = [i32, i32, f32, i1], values = ["operand 2"], repeat = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 5} {
    rollfuzz.do "move-before" {at = "new 0"}
    rollfuzz.do "merge-blocks" {on = "new 1", index = 355}
    rollfuzz.do "erase-block" {state = 1}
    rollfuzz.do "convert" {op = "rf.e", index = 254}
    rollfuzz.do "forward" {index = 560}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "move-after" {on = "other 1"}
    rollfuzz.do "move-block" {on = "user 0"}
    rollfuzz.do "create-block" {on = "user 0", index = 4}
    rollfuzz.do "convert-signature" {types = [i64], values = ["scope 1"], index = 478}
    rollfuzz.do "create" {op = "rf.e", types = [i64], values = ["original 0"], index = 383}
    rollfuzz.do "fail"
    rollfuzz.do "move-before" {at = "def 0"}
    rollfuzz.do "modify-two" {at = "user 0", index = 384}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0, generates = "rf.c"} {
    rollfuzz.do "remap" {values = ["new 1", "operand 0", "new 1", "new 1"]}
    rollfuzz.do "create-block"
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i64):
  %v1:2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) <{state = 2}> {note = 2} : (i64, i64, i64, i64) -> (i64, i64) loc("op1")
  "rf.b"(%b1_0) {note = 2} : (i64) -> () loc("op2")
  %v3 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) : (i64, i64, i64, i64) -> (i64) loc("op3")
  %v4 = "rf.a"(%b1_0, %v3) <{state = 2}> : (i64, i64) -> (i64) loc("op4")
  %v5:3 = "rf.a"(%b1_0, %v4, %v3) : (i64, i64, i64) -> (i64, i1, i64) loc("op5")
  %v6 = "rf.a"(%v3) {note = 2} : (i64) -> (i64) loc("op6")
  "rf.a"(%v6) : (i64) -> () loc("op7")
  %v8 = "rf.b"(%v6, %v5#1) <{state = 3}> : (i64, i1) -> (i64) loc("op8")
  %v9 = "rf.e"(%v6, %v6, %v8, %v8, %v1#0, %v5#1) : (i64, i64, i64, i64, i64, i1) -> (i1) loc("op9")
}) : () -> () loc("op0")
