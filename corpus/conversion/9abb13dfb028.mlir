rollfuzz.case version 1 attributes {mode = "full", keep_casts, reconcile} {
  rollfuzz.converter {i1 = [i1, f32], target = "missing", style = "by-value"}
  rollfuzz.converter {f32 = [i8], target = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types", veto_note}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2, converter = 1} {
    rollfuzz.do "replace" {values = ["new 0", "operand 0", "new 0"]}
    rollfuzz.do "move-block" {at = "def 0", index = 35}
    rollfuzz.do "convert" {op = "rf.e", index = 413}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, generates = "rf.c"} {
    rollfuzz.do "convert"
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.b"(%b1_0) : (i8) -> (i8) loc("op1")
  %v2 = "rf.d"(%v1) <{state = 3}> {note = 1} : (i8) -> (i8) loc("op2")
  %v3:2 = "rf.c"(%v1, %v1, %v2, %b1_0) <{state = 1}> {note = 3} : (i8, i8, i8, i8) -> (i8, i8) loc("op3")
  %v4 = "rf.c"(%v2) : (i8) -> (i8) loc("op4")
  %v5 = "rf.a"(%v4, %v4) : (i8, i8) -> (f32) loc("op5")
  "rf.br"()[^b2] : () -> () loc("op6")
^b2(%b2_0: i8):
  %v7 = "rf.a"(%b2_0, %b2_0, %v5) : (i8, i8, f32) -> (f32) loc("op7")
  %v8 = "rf.b"(%b1_0) <{state = 3}> {note = 1} : (i8) -> (f32) loc("op8")
  "rf.br"()[^b3] : () -> () loc("op9")
^b3(%b3_0: i8, %b3_1: i8, %b3_2: i8):
  %v10 = "rf.b"(%v4) : (i8) -> (i1) loc("op10")
  "rf.ret"(%v10, %v8) : (i1, f32) -> () loc("op11")
}) : () -> () loc("op0")
