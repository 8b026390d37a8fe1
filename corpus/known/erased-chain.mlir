// known on 22: reference/output/replaced-by-erased-value
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert"
    rollfuzz.do "replace-with-new" {on = "other 2"}
  }
  rollfuzz.pattern {
    rollfuzz.do "forward"
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
  %v2 = "rf.b"() : () -> (i32) loc("op2")
  %v3 = "rf.b"(%v2) : (i32) -> (i8) loc("op3")
}) : () -> () loc("op0")
