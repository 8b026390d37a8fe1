rollfuzz.case version 1 attributes {keep_casts, twin = "reuse", reuse = "one-class", pass_over = 64} {
  rollfuzz.converter {style = "by-value"}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, asks} {
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-chosen-uses" {values = ["operand 2", "operand 2"], index = 592}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 6} {
    rollfuzz.do "clone"
    rollfuzz.do "move-before" {at = "new 0"}
    rollfuzz.do "split-block"
    rollfuzz.do "legalize-op"
    rollfuzz.do "convert" {op = "rf.e", index = 459}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {when = 2, benefit = 2, converter = 0} {
    rollfuzz.do "convert-signature" {types = [i64], values = ["new 0", "operand 1", "operand 0"], index = 239}
    rollfuzz.do "convert-results"
    rollfuzz.do "convert-function" {on = "new 1", index = 621}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "split-block"
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1:5 = "rf.a"(%b1_0, %b1_0) : (i8, i8) -> (i64, i8, i8, i64, i8) loc("op1")
  %v2 = "rf.e"(%b1_0) : (i8) -> (i64) loc("op2")
  "rf.br"()[^b3, ^b2] : () -> () loc("op3")
^b2(%b2_0: i64):
  %v4 = "rf.a"(%v1#0) : (i64) -> (i64) loc("op4")
  "rf.ret"() : () -> () loc("op5")
^b3(%b3_0: i8):
  %v6 = "rf.b"(%v1#0) : (i64) -> (i64) loc("op6")
  "rf.br"()[^b4] : () -> () loc("op7")
^b4(%b4_0: i8, %b4_1: i8):
  "rf.ret"(%v1#1) : (i8) -> () loc("op8")
}) : () -> () loc("op0")
