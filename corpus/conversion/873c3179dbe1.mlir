rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i1], source = "missing"}
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, generates = "rf.b", rehearse = 4} {
    rollfuzz.do "convert" {op = "rf.d", index = 67}
    rollfuzz.do "replace-multiple" {on = "inner 1", values = ["scope 0", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32, i1], values = ["new 2", "operand 6", "operand 0", "new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-with-new" {on = "new 1", op = "rf.e", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i32, %b1_3: i32):
  %v1 = "rf.b"(%b1_3, %b1_2, %b1_0) ({
  ^b2(%b2_0: i8, %b2_1: i8, %b2_2: i8):
    "rf.br"()[^b3] <{state = 3}> : () -> () loc("op2")
  ^b3(%b3_0: i8):
    "rf.ret"() : () -> () loc("op3")
  }) {note = 1} : (i32, i32, i8) -> (i8) loc("op1")
  %v4 = "rf.d"(%v1, %v1, %v1, %b1_1) ({
  ^b4(%b4_0: i8, %b4_1: i8, %b4_2: i8):
    "rf.br"()[^b5, ^b7] : () -> () loc("op5")
  ^b5(%b5_0: i8, %b5_1: i8):
    "rf.br"(%b4_2)[^b6] : (i8) -> () loc("op6")
  ^b6(%b6_0: i8):
    "rf.br"()[^b6] : () -> () loc("op7")
  ^b7(%b7_0: i32, %b7_1: i32):
    "rf.br"()[^b7] : () -> () loc("op8")
  }) : (i8, i8, i8, i8) -> (i8) loc("op4")
  "rf.br"()[^b8, ^b9] : () -> () loc("op9")
^b8(%b8_0: i32):
  "rf.br"()[^b8] : () -> () loc("op10")
^b9(%b9_0: i8):
  "rf.br"()[^b10] : () -> () loc("op11")
^b10(%b10_0: i8, %b10_1: i8):
  %v12 = "rf.a"(%b1_0, %b10_0) <{fold = "operands"}> : (i8, i8) -> (i8) loc("op12")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
