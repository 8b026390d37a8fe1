rollfuzz.case version 1 attributes {keep_casts, twin = "no-rollback"} {
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, recursive} {
  }
  rollfuzz.pattern attributes {root = "rf.b", one_to_one} {
    rollfuzz.do "wrap-argument" {on = "new 0", op = "rf.e", index = 446}
    rollfuzz.do "replace-uses" {at = "def 2", values = ["original 1"]}
    rollfuzz.do "convert-region" {values = ["argument 1", "scope 3", "new 2"], index = 311}
    rollfuzz.do "modify-operands"
    rollfuzz.do "convert" {op = "rf.e", index = 3}
    rollfuzz.do "erase-results" {index = 19}
    rollfuzz.do "replace-uses" {values = ["new 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 3} {
    rollfuzz.do "clone" {on = "user 2"}
    rollfuzz.do "inline-block" {on = "def 0", at = "new 1", values = ["argument 0", "original 0"], index = 391}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0) <{state = 1}> : (f32) -> (f32) loc("op1")
  %v2 = "rf.b"(%v1, %b1_0, %b1_0) <{state = 1}> : (f32, f32, f32) -> (index) loc("op2")
  %v3 = "rf.b"(%v2, %v2) : (index, index) -> (index) loc("op3")
  %v4 = "rf.c"(%v3, %v3, %v3, %v3, %v3) <{state = 2}> {note = 3} : (index, index, index, index, index) -> (f32) loc("op4")
  %v5 = "rf.a"(%v3) : (index) -> (i8) loc("op5")
  "rf.ret"(%v4) : (f32) -> () loc("op6")
}) : () -> () loc("op0")
