rollfuzz.case version 1 {
  rollfuzz.converter {i1 = [i1, i1, i1]}
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, asks, rehearse = 3} {
    rollfuzz.do "replace" {values = ["argument 1", "argument 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 2, types = [i1], values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 3, converter = 1, generates = "rf.c", also_generates = "rf.e"} {
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "create" {op = "rf.d", types = [i1, i1], index = 24}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.d", types = [i1, i1], values = ["operand 1"]}
    rollfuzz.do "forward" {index = 587}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [f32, f32, i1, f32], values = ["operand 1"]}
    rollfuzz.do "convert-region" {on = "other 4", types = [f32, i1], values = ["original 0", "operand 2", "operand 1", "operand 1"], index = 6}
    rollfuzz.do "modify-location" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, recursive} {
    rollfuzz.do "replace" {on = "other 5", values = ["argument 2"]}
    rollfuzz.do "create" {op = "rf.d", state = 2, values = ["operand 1", "operand 1"]}
    rollfuzz.do "inline-region" {at = "def 1"}
    rollfuzz.do "modify-to-new-op"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "erase"
    rollfuzz.do "modify-to-new-op" {on = "def 1", op = "rf.e", state = 2, types = [i32], cancel}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "create" {op = "rf.d"}
    rollfuzz.do "convert" {op = "rf.c"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "replace-multiple" {on = "def 1", values = ["scope 0"]}
    rollfuzz.do "convert" {op = "rf.c", state = 2, index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "erase"
    rollfuzz.do "modify-to-new-op" {on = "def 1", op = "rf.e", state = 2, types = [i32], cancel}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "modify-to-new-op" {on = "def 1", op = "rf.e", state = 2, types = [i32], cancel}
    rollfuzz.do "erase"
    rollfuzz.do "modify-to-new-op" {on = "def 1", op = "rf.e", state = 2, types = [i32], cancel}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1:4 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) {note = 3} : (i1, i1, i1, i1) -> (i1, i1, i1, i1) loc("op1")
  %v2 = "rf.b"(%b1_0, %v1#1) : (i1, i1) -> (f32) loc("op2")
  %v3:5 = "rf.b"(%v1#2) : (i1) -> (i1, f32, f32, f32, i1) loc("op3")
  "rf.d"(%v3#2, %v3#0) {note = 3} : (f32, i1) -> () loc("op4")
  %v5 = "rf.a"(%v3#2, %v3#4, %v3#0) : (f32, i1, i1) -> (i1) loc("op5")
  %v6 = "rf.c"(%v3#1) <{state = 2}> : (f32) -> (f32) loc("op6")
  %v7 = "rf.b"(%v3#2, %v5, %v6) : (f32, i1, f32) -> (i1) loc("op7")
  %v8 = "rf.d"(%v3#4, %v7, %v7) <{state = 1}> : (i1, i1, i1) -> (i1) loc("op8")
  %v9 = "rf.c"(%v8) {note = 1} : (i1) -> (i1) loc("op9")
  %v10 = "rf.a"(%v8, %v6) : (i1, f32) -> (i1) loc("op10")
  %v11 = "rf.d"(%v3#4, %v9) : (i1, i1) -> (i1) loc("op11")
  %v12 = "rf.const"() : () -> (i1) loc("op12")
  "rf.br"()[^b2] : () -> () loc("op13")
^b2:
  %v14 = "rf.a"(%v11) <{fold = "constant-0"}> {note = 1} : (i1) -> (i1) loc("op14")
  %v15 = "rf.a"(%v11, %v12) : (i1, i1) -> (i1) loc("op15")
  %v16:2 = "rf.e"(%v15) : (i1) -> (f32, f32) loc("op16")
  "rf.ret"() : () -> () loc("op17")
}) : () -> () loc("op0")
