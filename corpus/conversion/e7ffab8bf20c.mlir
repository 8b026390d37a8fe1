rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter {i1 = [], i8 = [i8, i8], index = [i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-types", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 5} {
    rollfuzz.do "flatten-region" {on = "parent 1"}
    rollfuzz.do "move-before" {at = "user 0"}
    rollfuzz.do "create" {state = 1, values = ["piece 4", "original 0"], index = 4}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 3, types = [i1, i1, index, i8, i8, index]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 4, converter = 1, rehearse = 4} {
    rollfuzz.do "merge-blocks" {values = ["scope 1"]}
    rollfuzz.do "create" {op = "rf.d", types = [index, i8], values = ["argument 1", "scope 1"], index = 233}
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.a"(%b1_0) ({
  ^b2(%b2_0: i1):
    %v2 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0, %b1_0) : (i8, i8, i8) -> (index) loc("op2")
    %v3 = "rf.b"(%b2_0) ({
    ^b3(%b3_0: i1, %b3_1: index, %b3_2: i1, %b3_3: i1):
    }) : (i1) -> (i8) loc("op3")
  }) : (i8) -> (i8) loc("op1")
  %v4 = "rf.b"(%v1, %b1_0) : (i8, i8) -> (i1) loc("op4")
  %v5 = "rf.a"(%v1, %v4, %v1) ({
  ^b4(%b4_0: i8):
  }) : (i8, i1, i8) -> (i1) loc("op5")
  %v6:2 = "rf.c"(%v5) ({
  ^b5(%b5_0: i1):
    "rf.ret"() : () -> () loc("op7")
  }) : (i1) -> (i1, index) loc("op6")
  %v8 = "rf.c"(%v6#0, %v6#0, %v6#0) : (i1, i1, i1) -> (i1) loc("op8")
  "rf.d"(%v8, %v8, %v6#0) <{state = 3}> ({
  ^b6(%b6_0: i1):
  }) : (i1, i1, i1) -> () loc("op9")
  "rf.ret"() <{state = 3}> : () -> () loc("op10")
}) : () -> () loc("op0")
