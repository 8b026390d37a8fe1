rollfuzz.case version 1 attributes {mode = "full", keep_casts, twin = "heap"} {
  rollfuzz.converter {target = "fails"}
  rollfuzz.converter {i1 = [i8]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "replace-uses" {at = "parent 5", values = ["new 0", "new 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e", fold = "operands", index = 315}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e", index = 18}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, generates = "rf.e", rehearse = 6} {
    rollfuzz.do "forward" {index = 16}
    rollfuzz.do "flatten-region" {index = 22}
    rollfuzz.do "move-block" {on = "new 4", at = "def 0", index = 12}
    rollfuzz.do "modify-operands" {on = "parent 5"}
    rollfuzz.do "create" {op = "rf.d", types = [i8], values = ["new 2"], index = 10}
    rollfuzz.do "merge-blocks" {index = 4}
    rollfuzz.do "modify-to-new-op" {on = "inner 0", op = "rf.c", types = [i8]}
    rollfuzz.do "modify-two" {at = "def 1", fold = "operands", index = 275}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e", fold = "constant-0", index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  "rf.e"(%b1_0, %b1_0, %b1_0) <{state = 2}> : (i8, i8, i8) -> () loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0) <{fold = "operands", state = 2}> ({
  ^b2(%b2_0: i8):
    "rf.ret"() : () -> () loc("op3")
  }) : (i8, i8) -> (i8) loc("op2")
  %v4 = "rf.e"(%v2) <{fold = "constant-1"}> ({
  ^b3(%b3_0: i8):
    "rf.ret"() : () -> () loc("op5")
  }) : (i8) -> (i8) loc("op4")
  "rf.b"(%v2) ({
  ^b4(%b4_0: i8):
  }, {
  ^b5(%b5_0: i8):
    "rf.ret"(%b5_0) : (i8) -> () loc("op7")
  }) : (i8) -> () loc("op6")
  "rf.ret"() : () -> () loc("op8")
}) : () -> () loc("op0")
