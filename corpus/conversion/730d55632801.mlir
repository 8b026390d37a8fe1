rollfuzz.case version 1 attributes {listener, twin = "reuse", reuse = "by-size", pass_over = 1840} {
  rollfuzz.converter {i64 = [i32]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", when = 0, plain, rehearse = 2} {
    rollfuzz.do "erase"
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, rehearse = 1} {
    rollfuzz.do "merge-blocks" {values = ["operand 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "replace-uses" {values = ["operand 2"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32):
  %v1 = "rf.b"(%b1_0) : (i32) -> (i64) loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2:
  %v3 = "rf.b"(%v1) <{state = 2}> : (i64) -> (i64) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
