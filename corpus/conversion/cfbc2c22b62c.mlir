rollfuzz.case version 1 {
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.converter {i1 = [i1, i1], i32 = [i1], index = [i1, i1, i1], source = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {benefit = 3, converter = 1, generates = "rf.b", rehearse = 4} {
    rollfuzz.do "legalize-region" {on = "new 3", index = 2}
    rollfuzz.do "convert" {op = "rf.b", index = 162}
    rollfuzz.do "remap" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 3} {
    rollfuzz.do "modify-to-new-op" {op = "rf.c"}
    rollfuzz.do "create" {at = "parent 1", op = "rf.e", values = ["operand 0", "new 1"], index = 21}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 1, rehearse = 4} {
    rollfuzz.do "legalize-region" {on = "new 3", index = 2}
    rollfuzz.do "convert" {op = "rf.b", index = 162}
    rollfuzz.do "remap" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0} {
    rollfuzz.do "modify-to-new-block"
    rollfuzz.do "erase"
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: index, %b1_1: i32):
  %v1 = "rf.a"(%b1_1, %b1_0, %b1_0, %b1_0) : (i32, index, index, index) -> (i32) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: index):
  "rf.br"(%b2_0)[^b3] : (index) -> () loc("op3")
^b3(%b3_0: index, %b3_1: index, %b3_2: i32):
  "rf.a"(%b3_2) {note = 1} : (i32) -> () loc("op4")
  %v5 = "rf.b"(%b3_0, %b3_1) {note = 3} : (index, index) -> (i32) loc("op5")
  "rf.br"()[^b4] : () -> () loc("op6")
^b4(%b4_0: i32, %b4_1: index):
  %v7 = "rf.a"(%b4_1) : (index) -> (i32) loc("op7")
  "rf.br"()[^b4] : () -> () loc("op8")
}) : () -> () loc("op0")
