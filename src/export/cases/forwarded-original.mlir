// rf.a is replaced by a value of another type, and rf.b by rf.a's old result.
rollfuzz.case version 1 {
  rollfuzz.converter
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace" {values = ["original 0"]}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  %v2 = "rf.b"(%v1) : (i32) -> (i32) loc("op2")
  "rf.d"(%v2) : (i32) -> () loc("op3")
}) : () -> () loc("op0")
