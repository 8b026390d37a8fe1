rollfuzz.case version 1 attributes {mode = "full"} {
  rollfuzz.converter {i1 = "fails"}
  rollfuzz.converter {i1 = [], index = [i1]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace-chosen-uses" {on = "inner 1", values = ["scope 3", "operand 5", "operand 0", "argument 0"], index = 4}
    rollfuzz.do "create" {at = "other 12", op = "rf.d", values = ["piece 2", "new 1", "new 0", "original 1"], index = 201}
    rollfuzz.do "wrap-argument" {on = "new 0", op = "rf.e", index = 8}
    rollfuzz.do "modify-operands" {on = "other 0", values = ["piece 0", "scope 2", "new-value 2"]}
    rollfuzz.do "reinsert" {at = "user 1", index = 1}
    rollfuzz.do "modify-two" {at = "other 3", fold = "constant-1", index = 513}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32, %b1_2: i1, %b1_3: index):
  %v1 = "rf.a"(%b1_1) {note = 3} : (f32) -> (f32) loc("op1")
  %v2:2 = "rf.b"() : () -> (i1, i1) loc("op2")
  %v3 = "rf.e"(%v2#0, %v2#0) <{fold = "constant-0"}> : (i1, i1) -> (f32) loc("op3")
}) : () -> () loc("op0")
