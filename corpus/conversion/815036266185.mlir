rollfuzz.case version 1 attributes {folding = "never", listener, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {style = "by-value"}
  rollfuzz.converter {i1 = []}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "illegal"}
  rollfuzz.pattern attributes {root = "rf.graph", converter = 1} {
    rollfuzz.do "inline-region" {at = "def 3", index = 181}
    rollfuzz.do "convert" {op = "rf.e", index = 103}
    rollfuzz.do "inline-region" {on = "new 1", index = 20}
    rollfuzz.do "forward" {index = 10}
  }
  rollfuzz.pattern attributes {root = "rf.graph", benefit = 4, converter = 0} {
    rollfuzz.do "convert-cloning-into-state" {op = "rf.e", index = 2}
    rollfuzz.do "convert" {op = "rf.d", index = 6}
    rollfuzz.do "create-block" {types = [i8], index = 6}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", state = 3, index = 7}
    rollfuzz.do "convert" {op = "rf.e", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.graph", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i8, %b1_1: i1):
  "rf.c"(%b1_1, %b1_0) {note = 2} : (i1, i8) -> () loc("op1")
  "rf.br"(%b1_0)[^b2] : (i8) -> () loc("op2")
^b2(%b2_0: i8):
  %v3:2 = "rf.graph"(%b2_0, %b2_0, %b1_1) ({
  ^b3(%b3_0: i8, %b3_1: i8):
    "rf.ret"(%b3_0) <{state = 1}> : (i8) -> () loc("op4")
  }) : (i8, i8, i1) -> (i8, i8) loc("op3")
  %v5 = "rf.b"() : () -> (i1) loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
