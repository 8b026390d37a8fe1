rollfuzz.case version 1 attributes {listener, twin = "no-rollback"} {
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace" {values = ["scope 0", "piece 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2} {
    rollfuzz.do "merge-blocks" {on = "def 0", values = ["operand 1", "piece 3"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.e"} {
    rollfuzz.do "create" {state = 3, types = [i8], values = ["original 1", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8], values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, recursive} {
    rollfuzz.do "replace" {values = ["operand 1", "argument 0"]}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() <{state = 1}> : () -> (i8) loc("op1")
  "rf.b"(%v1, %v1) : (i8, i8) -> () loc("op2")
  "rf.ret"(%v1) : (i8) -> () loc("op3")
}) : () -> () loc("op0")
