rollfuzz.case version 1 attributes {mode = "full", listener, twin = "skipped"} {
  rollfuzz.converter {i8 = [i8, i32, i8], f32 = [i8]}
  rollfuzz.converter {i8 = [i8, i8], index = [i8, index]}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.d", rehearse = 1} {
    rollfuzz.do "modify-location" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create" {at = "parent 1", op = "rf.d", state = 3, values = ["piece 0", "new 2"]}
    rollfuzz.do "create" {op = "rf.c", types = [i64], index = 566}
    rollfuzz.do "merge-blocks" {values = ["new 4", "new 2"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.b", fold = "in-place", types = [i8, i64], values = ["new 4", "scope 2"], index = 18}
    rollfuzz.do "create" {fold = "unbuildable", types = [i8, i8], values = ["operand 0", "new 0"], index = 19}
    rollfuzz.do "convert" {op = "rf.b", fold = "operands"}
    rollfuzz.do "convert" {op = "rf.const", state = 3, index = 55}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1} {
    rollfuzz.do "flatten-region" {index = 3}
    rollfuzz.do "erase" {on = "user 1"}
    rollfuzz.do "convert-signature" {values = ["operand 0"], index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i32], values = ["new 0", "operand 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, plain, rehearse = 4} {
    rollfuzz.do "convert" {op = "rf.b", index = 522}
    rollfuzz.do "modify-attribute" {cancel}
    rollfuzz.do "replace" {values = ["operand 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 3} {
    rollfuzz.do "merge-blocks" {values = ["operand 0", "new 0"]}
    rollfuzz.do "move-before"
    rollfuzz.do "merge-blocks" {values = ["new 1"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, generates = "rf.d", also_generates = "rf.e", rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.const"}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.e"(%b1_0, %b1_0, %b1_0) <{state = 2}> : (i8, i8, i8) -> () loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0) <{fold = "operands", state = 2}> ({
  ^b2(%b2_0: i8):
    "rf.br"()[^b3] : () -> () loc("op3")
  ^b3(%b3_0: i8, %b3_1: f32):
    "rf.ret"() : () -> () loc("op4")
  }) : (i8, i8) -> (i8) loc("op2")
  %v5 = "rf.e"(%v2, %b1_0) <{fold = "constant-1"}> ({
  ^b4(%b4_0: i8):
    "rf.ret"() : () -> () loc("op6")
  }) : (i8, i8) -> (i8) loc("op5")
  "rf.b"(%v2) ({
  ^b5(%b5_0: i8):
  }, {
  ^b6(%b6_0: i8):
    "rf.ret"(%b6_0) : (i8) -> () loc("op8")
  }) : (i8) -> () loc("op7")
  %v9 = "rf.b"() : () -> (i64) loc("op9")
  "rf.b"(%v5) ({
    "rf.br"()[^b8] <{state = 1}> : () -> () loc("op11")
  ^b8(%b8_0: i8, %b8_1: i8, %b8_2: i8):
    "rf.br"()[^b8] : () -> () loc("op12")
  }) {note = 1} : (i8) -> () loc("op10")
  "rf.br"()[^b9] : () -> () loc("op13")
^b9(%b9_0: i8, %b9_1: i8):
  "rf.ret"() : () -> () loc("op14")
}) : () -> () loc("op0")
