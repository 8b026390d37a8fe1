rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {target = "missing"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state", veto_note}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-region" {index = 15}
    rollfuzz.do "create" {op = "rf.e", types = [i32, i32], values = ["operand 0", "operand 2"]}
    rollfuzz.do "convert" {op = "rf.e", index = 129}
    rollfuzz.do "modify-two" {at = "user 0", state = 2, index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, recursive} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.c"} {
    rollfuzz.do "modify-operands" {values = ["new 2", "new 2", "operand 0", "new-value 0"]}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0) : (i64) -> (i32) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0) : (i64, i64) -> (i32) loc("op2")
  %v3 = "rf.a"(%v2, %b1_0) <{state = 2}> : (i32, i64) -> (i64) loc("op3")
  %v4 = "rf.d"(%v2, %v3) : (i32, i64) -> (i64) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
