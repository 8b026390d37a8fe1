rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size", pass_over = 18438} {
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.converter {i1 = [i1, i1], i32 = [i1], source = "fails"}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "create" {op = "rf.const", types = [i1, i32], values = ["new 0", "operand 1", "new 1", "new-value 2"]}
    rollfuzz.do "replace" {on = "def 5", values = ["operand 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i1, i32], values = ["new-value 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1, recursive} {
    rollfuzz.do "legalize-region" {on = "new 3", index = 2}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32):
  %v1 = "rf.a"(%b1_0) : (i32) -> (index) loc("op1")
  %v2 = "rf.graph"(%b1_0) ({
    %v3 = "rf.b"(%b1_0) : (i32) -> (i1) loc("op3")
    "rf.ret"(%b1_0) <{state = 1}> : (i32) -> () loc("op4")
  }) : (i32) -> (i1) loc("op2")
  "rf.br"()[^b3] : () -> () loc("op5")
^b3:
  %v6 = "rf.b"(%b1_0, %v2, %v2, %v2) <{fold = "unbuildable"}> : (i32, i1, i1, i1) -> (i1) loc("op6")
  "rf.br"()[^b3] <{state = 1}> : () -> () loc("op7")
}) : () -> () loc("op0")
