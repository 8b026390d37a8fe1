rollfuzz.case version 1 attributes {listener, no_rollback} {
  rollfuzz.converter {i1 = [i1, i1]}
  rollfuzz.converter {i1 = [i1, i1], i32 = [i1], source = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 1, generates = "rf.d", rehearse = 1} {
    rollfuzz.do "inline-region" {at = "new 0"}
    rollfuzz.do "replace-multiple" {on = "inner 1", values = ["scope 1", "original 2", "operand 1"]}
    rollfuzz.do "clone" {on = "new 1", at = "user 1"}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1, generates = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.b", index = 162}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32):
  %v1 = "rf.graph"(%b1_0) ({
  ^b2(%b2_0: i1):
    "rf.b"(%v3, %b2_0, %b2_0) ({
    ^b3(%b3_0: i32, %b3_1: i32):
    }) : (i1, i1, i1) -> () loc("op2")
    %v3 = "rf.b"(%b2_0, %b1_0, %v3, %b2_0, %b1_0) : (i1, i32, i1, i1, i32) -> (i1) loc("op3")
    "rf.ret"() <{state = 1}> : () -> () loc("op4")
  }) : (i32) -> (i1) loc("op1")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
