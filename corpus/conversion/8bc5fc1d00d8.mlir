rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size", pass_over = 3664} {
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.converter {i1 = [i1, i1], source = "fails"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "flatten-region"
    rollfuzz.do "modify-successor" {index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 4} {
    rollfuzz.do "move-before" {at = "user 0"}
    rollfuzz.do "clone-region" {at = "new 2", index = 4}
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 1, converter = 1} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i1]}
    rollfuzz.do "convert" {op = "rf.c", index = 93}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 1} {
    rollfuzz.do "forward" {index = 402}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 3} {
    rollfuzz.do "fail"
    rollfuzz.do "modify-successor" {state = 1, index = 9}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.const"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace" {values = ["new 0", "operand 4", "operand 1"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.d"(%b1_0) : (i1) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_0) ({
  ^b2(%b2_0: i1, %b2_1: i1):
    %v3 = "rf.c"(%b2_0) : (i1) -> (i1) loc("op3")
    "rf.ret"() : () -> () loc("op4")
  }, {
  ^b3(%b3_0: i1, %b3_1: i1, %b3_2: i1, %b3_3: i1):
    %v5 = "rf.b"(%b3_0, %b3_0) <{state = 2}> : (i1, i1) -> (i1) loc("op5")
  }) : (i1) -> (i1) loc("op2")
  %v6 = "rf.const"() : () -> (i1) loc("op6")
  %v7 = "rf.a"(%v2, %v6) ({
  ^b4(%b4_0: i1, %b4_1: i1, %b4_2: i1):
    "rf.b"(%b4_0, %b4_1, %v6) : (i1, i1, i1) -> () loc("op8")
    "rf.ret"() : () -> () loc("op9")
  }) : (i1, i1) -> (i1) loc("op7")
  %v10:2 = "builtin.unrealized_conversion_cast"(%v6, %v1, %v2, %v7, %v6) : (i1, i1, i1, i1, i1) -> (i1, i1) loc("op10")
  %v11 = "rf.b"(%v10#1, %v10#0, %b1_0) <{state = 2}> : (i1, i1, i1) -> (i1) loc("op11")
  %v12 = "rf.const"() : () -> (i1) loc("op12")
  "rf.ret"() <{state = 2}> : () -> () loc("op13")
}) : () -> () loc("op0")
