rollfuzz.case version 1 attributes {detached, keep_casts} {
  rollfuzz.converter {i64 = [index, i64, index]}
  rollfuzz.converter {index = "fails"}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "remap" {values = ["piece 0"]}
    rollfuzz.do "flatten-region" {on = "new 2", index = 1}
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain} {
    rollfuzz.do "modify-to-new-block" {index = 2}
    rollfuzz.do "convert" {op = "rf.d", state = 2, index = 13}
    rollfuzz.do "convert" {op = "rf.d", index = 15}
    rollfuzz.do "erase-results" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 2} {
    rollfuzz.do "split-block" {at = "other 1", state = 2}
    rollfuzz.do "convert" {op = "rf.e", index = 16}
    rollfuzz.do "inline-block" {on = "new 1", at = "new 4", values = ["operand 2", "original 0"], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 3} {
    rollfuzz.do "forward" {index = 18}
    rollfuzz.do "forward" {index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 3} {
    rollfuzz.do "forward" {index = 226}
  }
}
"rf.top"() ({
  %v1 = "rf.e"() : () -> (i1) loc("op1")
  "rf.br"(%v1)[^b2, ^b3] : (i1) -> () loc("op2")
^b2(%b2_0: i8, %b2_1: index, %b2_2: index):
  %v3 = "rf.b"(%b2_0) : (i8) -> (index) loc("op3")
  "rf.ret"() : () -> () loc("op4")
^b3(%b3_0: i8, %b3_1: i1):
  "rf.ret"(%v1) : (i1) -> () loc("op5")
}) : () -> () loc("op0")
