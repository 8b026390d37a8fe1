rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i32 = []}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state", veto_note}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.d"} {
    rollfuzz.do "move-before" {at = "new 1"}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "clone-region" {on = "def 1"}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "replace" {values = ["new 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "move-block" {on = "other 15", state = 1, index = 148}
    rollfuzz.do "replace-multiple" {values = ["new-value 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.const", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 2} {
    rollfuzz.do "create-block" {types = [i1], index = 378}
    rollfuzz.do "replace-uses" {values = ["new 0", "new 3", "new 1"]}
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-two" {at = "def 6", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  %v2 = "rf.e"(%v1) : (i32) -> (i1) loc("op2")
  %v3 = "rf.b"(%v2, %v2) : (i1, i1) -> (i32) loc("op3")
  "rf.b"(%v1) <{fold = "constant-0"}> ({
  ^b2(%b2_0: i32, %b2_1: i32, %b2_2: i1, %b2_3: i1):
    "rf.ret"() <{state = 1}> : () -> () loc("op5")
  }) {note = 3} : (i32) -> () loc("op4")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
