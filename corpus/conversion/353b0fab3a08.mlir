rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size", pass_over = 18438} {
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.converter {i32 = [i1], source = "fails"}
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
    rollfuzz.do "create" {op = "rf.const", types = [i1, i32], values = ["operand 0"]}
    rollfuzz.do "move-after" {on = "new 0"}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i1, i32], values = ["new-value 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, generates = "rf.b"} {
    rollfuzz.do "legalize-region" {on = "new 3", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "forward"
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32):
  %v1 = "rf.graph"(%b1_0) ({
  ^b2(%b2_0: i1):
    %v2 = "rf.b"(%b2_0, %b1_0, %b2_0, %b2_0) : (i1, i32, i1, i1) -> (i1) loc("op2")
    "rf.ret"() <{state = 1}> : () -> () loc("op3")
  }) : (i32) -> (i1) loc("op1")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
