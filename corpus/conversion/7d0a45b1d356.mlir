rollfuzz.case version 1 attributes {mode = "analysis", folding = "after-patterns", detached, keep_casts, twin = "no-rollback"} {
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.d", state = 2, index = 574}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "replace-with-new" {on = "user 1", op = "rf.d", types = [i1, i1], values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 0} {
    rollfuzz.do "inline-block" {on = "new 0", values = ["original 1"]}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 168}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i1, %b1_3: index):
  "rf.br"()[^b2, ^b3] : () -> () loc("op1")
^b2(%b2_0: i1):
  "rf.br"()[^b2, ^b4] : () -> () loc("op2")
^b3(%b3_0: index):
  %v3 = "rf.a"(%b1_0, %b3_0) <{state = 3}> : (i32, index) -> (i32) loc("op3")
  "rf.ret"() <{state = 3}> : () -> () loc("op4")
^b4(%b4_0: index):
  %v5 = "rf.b"(%b4_0) : (index) -> (index) loc("op5")
  "rf.br"(%v5)[^b4] : (index) -> () loc("op6")
}) : () -> () loc("op0")
