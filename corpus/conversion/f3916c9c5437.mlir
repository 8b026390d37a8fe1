rollfuzz.case version 1 attributes {keep_casts, reconcile, twin = "reuse", reuse = "by-size", pass_over = 54481} {
  rollfuzz.converter {i8 = [i64, i32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [index, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [index, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [index, i8], values = ["operand 3", "scope 0", "new 0", "new 1"], index = 2}
    rollfuzz.do "legalize-region" {index = 3}
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.c"(%b1_0) <{fold = "operands", state = 1}> : (i64) -> (i8) loc("op1")
  "rf.br"(%b1_0)[^b2] : (i64) -> () loc("op2")
^b2:
  %v3 = "rf.b"(%b1_0) <{state = 1}> ({
  ^b3(%b3_0: index):
    %v4 = "rf.d"(%b3_0, %b3_0) : (index, index) -> (index) loc("op4")
  }) {note = 3} : (i64) -> (index) loc("op3")
  "rf.ret"(%v3) <{state = 3}> : (index) -> () loc("op5")
}) : () -> () loc("op0")
