rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index, index], values = ["argument 0", "new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index, i1], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "replace" {values = ["new 0", "operand 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 0} {
    rollfuzz.do "create" {at = "new 2", op = "rf.e", types = [index], values = ["original 0", "piece 2"], index = 22}
    rollfuzz.do "replace" {values = ["scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.d", rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1], values = ["new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i32):
  %v1:2 = "rf.c"(%b1_0) : (i32) -> (index, i1) loc("op1")
  %v2 = "rf.a"(%v1#0, %v1#1) <{fold = "in-place"}> : (index, i1) -> (i1) loc("op2")
  %v3 = "rf.c"(%v2) : (i1) -> (index) loc("op3")
  %v4 = "rf.b"(%v2, %v3) : (i1, index) -> (i32) loc("op4")
  %v5 = "rf.b"() <{fold = "constant-1"}> : () -> (index) loc("op5")
  "rf.b"(%v5) <{state = 1}> : (index) -> () loc("op6")
  "rf.a"(%v3) : (index) -> () loc("op7")
}) : () -> () loc("op0")
