rollfuzz.case version 1 attributes {mode = "full", keep_casts, reconcile} {
  rollfuzz.converter {i32 = [i32, i32], f32 = [i32, i32], source = "missing"}
  rollfuzz.converter
  rollfuzz.converter {i32 = [i32, i32], f32 = [f32, i32, i32]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2, converter = 2, rehearse = 5} {
    rollfuzz.do "modify-to-new-block" {index = 513}
    rollfuzz.do "replace-with-new" {on = "user 0", op = "rf.e", types = [i32, i32], values = ["new 0", "operand 1", "scope 0"]}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 2, types = [f32], values = ["new 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 2} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", values = ["operand 1"]}
    rollfuzz.do "create" {types = [i32]}
    rollfuzz.do "replace" {on = "other 12", values = ["new 0", "original 2"]}
    rollfuzz.do "convert" {op = "rf.e", index = 11}
    rollfuzz.do "modify-location" {on = "other 0", state = 2, index = 17, cancel}
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 1, types = [f32, f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["new 2", "new 0", "new-value 2"]}
    rollfuzz.do "erase-block" {index = 18}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "move-block" {on = "new 3"}
    rollfuzz.do "replace" {on = "inner 0", values = ["new-value 0"]}
    rollfuzz.do "create" {at = "def 1", op = "rf.d", values = ["operand 0", "operand 0", "piece 0"], index = 417}
    rollfuzz.do "legalize-region" {index = 439}
    rollfuzz.do "erase" {on = "inner 0"}
    rollfuzz.do "forward" {index = 301}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0, generates = "rf.a", rehearse = 3} {
    rollfuzz.do "inline-block" {on = "inner 1", values = ["new 0"]}
    rollfuzz.do "replace" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.a"(%b1_0) : (f32) -> (i32) loc("op1")
  %v2:2 = "rf.b"(%b1_0) : (f32) -> (i32, i32) loc("op2")
  %v3 = "rf.e"() : () -> (i32) loc("op3")
  %v4 = "rf.e"(%v2#1, %v2#0) : (i32, i32) -> (f32) loc("op4")
  %v5 = "rf.a"(%b1_0, %b1_0, %b1_0, %v3) <{state = 2}> : (f32, f32, f32, i32) -> (f32) loc("op5")
  %v6 = "rf.e"(%v3, %v4, %v3) : (i32, f32, i32) -> (i32) loc("op6")
  %v7 = "builtin.unrealized_conversion_cast"(%v6, %v5, %v6) : (i32, f32, i32) -> (i32) loc("op7")
  %v8:2 = "rf.b"(%v7, %v7, %v5, %v5) : (i32, i32, f32, f32) -> (i32, f32) loc("op8")
  %v9:2 = "rf.e"(%v8#0, %v8#1) {note = 3} : (i32, f32) -> (i32, i32) loc("op9")
  %v10 = "rf.a"(%v9#0) <{state = 1}> : (i32) -> (f32) loc("op10")
  %v11 = "rf.a"(%v10, %v10) <{state = 1}> : (f32, f32) -> (i32) loc("op11")
  %v12 = "rf.e"(%v10) : (f32) -> (f32) loc("op12")
  "rf.b"(%v10) : (f32) -> () loc("op13")
  %v14 = "rf.d"(%v12, %v8#0, %v9#1) : (f32, i32, i32) -> (f32) loc("op14")
  "rf.ret"(%v9#0) <{state = 1}> : (i32) -> () loc("op15")
}) : () -> () loc("op0")
