rollfuzz.case version 1 attributes {detached, twin = "heap"} {
  rollfuzz.converter {f32 = [i64], keeps_odd}
  rollfuzz.converter {f32 = [index]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state", veto_note}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.top", benefit = 3, rehearse = 4} {
    rollfuzz.do "move-block" {on = "parent 2", index = 1}
    rollfuzz.do "flatten-region" {index = 4}
    rollfuzz.do "convert" {op = "rf.e", index = 299}
    rollfuzz.do "replace-multiple" {on = "other 0", values = ["operand 2", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1} {
    rollfuzz.do "modify-successor" {index = 13}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 1} {
    rollfuzz.do "convert-signature" {types = [f32], values = ["operand 0", "new 2"], index = 12}
    rollfuzz.do "legalize-op" {on = "user 0"}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.const", plain} {
    rollfuzz.do "legalize-op" {on = "def 5"}
    rollfuzz.do "modify-operands" {on = "def 0", values = ["new 0"]}
    rollfuzz.do "replace" {values = ["scope 1"]}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i64, %b1_1: i64):
  %v1 = "rf.b"() : () -> (f32) loc("op1")
  "rf.d"(%b1_1, %b1_0, %b1_0) <{state = 2}> : (i64, i64, i64) -> () loc("op2")
  %v3 = "rf.d"(%b1_1) {note = 1} : (i64) -> (i64) loc("op3")
}) : () -> () loc("op0")
