rollfuzz.case version 1 attributes {mode = "full", listener, twin = "no-rollback"} {
  rollfuzz.converter {index = [f32]}
  rollfuzz.converter {target = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types", recursive = "always"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.top", when = 1, plain} {
  }
  rollfuzz.pattern attributes {root = "rf.top", benefit = 2, converter = 1} {
    rollfuzz.do "move-block" {at = "new 1", state = 1}
    rollfuzz.do "replace-multiple" {values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", rehearse = 5} {
    rollfuzz.do "modify-location" {index = 4}
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", state = 1, types = [i1], values = ["new 0", "new 0"], index = 2}
    rollfuzz.do "replace-uses" {values = ["new 2"]}
    rollfuzz.do "convert" {op = "rf.d", index = 70}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: index):
  %v1:8 = "builtin.unrealized_conversion_cast"(%b1_0) : (index) -> (i1, index, i1, i1, f32, index, index, f32) loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%v1#1) : (index) -> (f32) loc("op2")
  "rf.b"() : () -> () loc("op3")
  "rf.br"()[^b2, ^b3] : () -> () loc("op4")
^b2(%b2_0: i1, %b2_1: index):
  "rf.ret"() : () -> () loc("op5")
^b3:
  "rf.a"(%b1_0, %v1#3) {note = 1} : (index, i1) -> () loc("op6")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
