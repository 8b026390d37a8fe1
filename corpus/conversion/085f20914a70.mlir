rollfuzz.case version 1 attributes {folding = "never"} {
  rollfuzz.converter {i64 = [i64, i64, i64]}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "create" {op = "rf.graph", types = [i8, i8], values = ["piece 0", "new-value 6"], index = 394}
    rollfuzz.do "forward" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "legalize-op" {on = "new 1"}
    rollfuzz.do "modify-location" {index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 0} {
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "convert" {index = 10}
    rollfuzz.do "modify-attribute"
    rollfuzz.do "erase-results" {index = 249}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {on = "other 0", values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0) <{state = 3}> : (i64, i64, i64) -> (i8) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0) {note = 3} : (i64, i64) -> (i8) loc("op2")
  %v3 = "rf.a"() <{state = 3}> ({
  ^b2(%b2_0: i64, %b2_1: i8):
  }, {
  ^b3(%b3_0: i8):
    "rf.ret"() <{state = 2}> : () -> () loc("op4")
  }) {note = 1} : () -> (i8) loc("op3")
}) : () -> () loc("op0")
