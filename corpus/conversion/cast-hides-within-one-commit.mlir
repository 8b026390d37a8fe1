rollfuzz.case version 1 {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.e", types = [i32, i8]}
    rollfuzz.do "replace" {values = ["new 0", "operand 0"]}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  %v2:3 = "rf.b"(%v1) : (i32) -> (i8, i8, i32) loc("op2")
  "rf.a"(%v2#0) : (i8) -> () loc("op3")
  "rf.ret"(%v2#2) : (i32) -> () loc("op4")
}) : () -> () loc("op0")
