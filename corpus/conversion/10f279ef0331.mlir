rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter {i8 = [i64], f32 = [f32, f32]}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 6} {
    rollfuzz.do "modify-to-new-block"
    rollfuzz.do "replace-with-new" {on = "other 0", op = "rf.e", types = [f32, f32], values = ["operand 0", "argument 5"]}
    rollfuzz.do "modify-to-new-block" {on = "parent 3", index = 207, cancel}
    rollfuzz.do "convert-signature" {on = "new 1", types = [i8, i8], values = ["new 2", "scope 2"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 2, types = [f32]}
    rollfuzz.do "convert" {op = "rf.e", index = 11}
    rollfuzz.do "move-before" {on = "def 3", at = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "inline-region" {on = "user 0", index = 19}
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i1, %b1_1: i8):
  %v1:6 = "rf.c"(%b1_1) : (i8) -> (i1, i1, i1, i8, i8, i8) loc("op1")
  %v2:2 = "rf.a"(%v1#4, %v1#1) <{fold = "operands"}> : (i8, i1) -> (f32, i8) loc("op2")
  %v3 = "rf.b"(%v2#1, %v2#0, %v1#0) {note = 1} : (i8, f32, i1) -> (i8) loc("op3")
  %v4:2 = "rf.c"(%v2#0, %v3, %v2#1, %v3) : (f32, i8, i8, i8) -> (i1, f32) loc("op4")
  %v5 = "rf.a"(%v4#0, %b1_0, %v4#0) <{state = 2}> : (i1, i1, i1) -> (i1) loc("op5")
  %v6 = "rf.a"(%v5) : (i1) -> (i1) loc("op6")
  %v7 = "rf.c"(%v1#4) {note = 3} : (i8) -> (i1) loc("op7")
  %v8 = "rf.b"() : () -> (f32) loc("op8")
  %v9 = "rf.a"(%v5, %v8) {note = 3} : (i1, f32) -> (f32) loc("op9")
  %v10 = "rf.b"(%v9, %v7) ({
  ^b2(%b2_0: i1):
  }) : (f32, i1) -> (i1) loc("op10")
  "rf.br"(%v4#0)[^b3] : (i1) -> () loc("op11")
^b3(%b3_0: i1):
  %v12 = "rf.c"(%b1_0, %b3_0) <{fold = "unbuildable"}> : (i1, i1) -> (i1) loc("op12")
  %v13 = "rf.c"(%v1#4, %b3_0, %b3_0) : (i8, i1, i1) -> (i1) loc("op13")
  %v14:2 = "rf.b"(%v9) : (f32) -> (i8, i8) loc("op14")
  "rf.br"()[^b4] : () -> () loc("op15")
^b4(%b4_0: i8, %b4_1: i1, %b4_2: i1, %b4_3: i1):
  "rf.br"()[^b4, ^b5] <{state = 2}> : () -> () loc("op16")
^b5(%b5_0: i1):
  "rf.ret"() : () -> () loc("op17")
}) : () -> () loc("op0")
