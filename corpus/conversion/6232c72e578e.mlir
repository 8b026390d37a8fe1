rollfuzz.case version 1 attributes {listener, no_rollback, twin = "heap"} {
  rollfuzz.converter {i64 = [index]}
  rollfuzz.pattern attributes {root = "rf.graph", converter = 0} {
    rollfuzz.do "inline-block" {at = "new 0", values = ["operand 0"], index = 4}
    rollfuzz.do "create" {at = "inner 0", op = "rf.c", values = ["new 0", "new 0", "new 0", "operand 0"], index = 372}
    rollfuzz.do "create" {at = "def 1", op = "rf.d", types = [i32, i64], index = 1}
    rollfuzz.do "remap" {at = "user 0", values = ["piece 6", "original 1", "argument 4", "operand 3"]}
    rollfuzz.do "replace" {values = ["piece 0", "piece 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "replace-uses" {values = ["argument 0", "operand 1"]}
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i8):
  "rf.graph"(%b1_0) : (i32) -> () loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2:
  "rf.b"(%b1_1) : (i8) -> () loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
