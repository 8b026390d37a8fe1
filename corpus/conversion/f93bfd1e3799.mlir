rollfuzz.case version 1 attributes {mode = "full", twin = "skipped"} {
  rollfuzz.converter {f32 = [index], index = [i1]}
  rollfuzz.converter {f32 = [index]}
  rollfuzz.converter {i1 = [index]}
  rollfuzz.fallback {dialect = "legal"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", benefit = 4, converter = 0} {
    rollfuzz.do "replace-uses" {values = ["new 0"]}
    rollfuzz.do "replace" {on = "user 1", values = ["new 1"]}
    rollfuzz.do "modify-operands" {fold = "in-place", values = ["operand 0"]}
    rollfuzz.do "inline-block" {at = "def 1", values = ["new 0", "operand 0", "new 2", "new 1"], index = 17}
  }
}
"rf.top"() <{state = 3}> ({
  %v1:5 = "rf.b"() <{fold = "unbuildable"}> {note = 3} : () -> (i1, index, index, index, f32) loc("op1")
  "rf.br"()[^b2] <{fold = "constant-0"}> : () -> () loc("op2")
^b2(%b2_0: i1, %b2_1: index, %b2_2: index):
  %v3 = "rf.b"(%v1#3) : (index) -> (i1) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
