rollfuzz.case version 1 attributes {label_casts, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i32 = [index], index = [i32]}
  rollfuzz.converter {i32 = [index]}
  rollfuzz.converter {i32 = [index], index = [i32]}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 2} {
    rollfuzz.do "modify-operands" {fold = "in-place"}
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["new 1"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 6} {
    rollfuzz.do "create" {op = "rf.c", types = [index], values = ["new 2", "new 0"], index = 1}
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [index], values = ["new 0"]}
    rollfuzz.do "remap" {values = ["new 0"]}
    rollfuzz.do "create" {op = "rf.d", types = [i32, i32]}
    rollfuzz.do "modify-operands" {state = 1, values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i32):
  %v1 = "rf.d"(%b1_1, %b1_1, %b1_1) <{state = 3}> {note = 2} : (i32, i32, i32) -> (i32) loc("op1")
  %v2:2 = "rf.b"(%b1_0, %b1_1, %b1_1) <{fold = "in-place"}> {note = 2} : (index, i32, i32) -> (index, i32) loc("op2")
  %v3:2 = "rf.b"(%b1_0) <{fold = "constant-1", state = 3}> : (index) -> (index, index) loc("op3")
  %v4:2 = "rf.e"(%v1) : (i32) -> (index, i32) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
