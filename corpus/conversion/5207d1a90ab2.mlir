rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter {i8 = [i32], source = "missing"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0, generates = "rf.d", rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {on = "new 0", op = "rf.c", state = 1, types = [i32]}
    rollfuzz.do "remap" {values = ["argument 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "modify-successor" {on = "inner 3", index = 3}
    rollfuzz.do "remap" {values = ["argument 2"]}
    rollfuzz.do "replace" {values = ["piece 1"]}
    rollfuzz.do "replace-uses" {at = "new 0", values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i1, %b1_2: i32):
  "rf.b"(%b1_2, %b1_0) {note = 1} : (i32, i32) -> () loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i1, %b2_1: i32):
  "rf.br"()[^b2, ^b3] : () -> () loc("op3")
^b3(%b3_0: i8, %b3_1: i32, %b3_2: i32):
  "rf.ret"() <{state = 3}> : () -> () loc("op4")
}) : () -> () loc("op0")
