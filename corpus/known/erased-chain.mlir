// known on 19, 22: reference/output/replaced-by-erased-value
rollfuzz.case version 1 {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace" {values = ["original 0"]}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  %v2 = "rf.b"(%v1) : (i32) -> (i32) loc("op2")
  "rf.e"(%v2) : (i32) -> () loc("op3")
}) : () -> () loc("op0")
