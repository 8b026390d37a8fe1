rollfuzz.case version 1 attributes {twin = "reuse", reuse = "one-class", pass_over = 33940} {
  rollfuzz.converter {f32 = [i1, i1]}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 7} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "modify-successor" {on = "new 0", index = 17, cancel}
    rollfuzz.do "split-block" {at = "def 3"}
    rollfuzz.do "modify-to-new-block" {on = "parent 1", index = 7, cancel}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.c", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 3} {
    rollfuzz.do "replace-uses" {at = "new 5", values = ["operand 0", "operand 0", "argument 0", "operand 0"]}
    rollfuzz.do "convert" {op = "rf.d", index = 337}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) <{state = 2}> : (i1, i1, i1, i1) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_0, %v1, %v1, %v1) : (i1, i1, i1, i1) -> (i1) loc("op2")
  "rf.br"(%v1)[^b2] : (i1) -> () loc("op3")
^b2(%b2_0: i1):
  %v4 = "rf.a"(%b2_0, %b1_0, %v1) <{state = 2}> : (i1, i1, i1) -> (i32) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
