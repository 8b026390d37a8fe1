rollfuzz.case version 1 attributes {mode = "analysis", twin = "no-rollback"} {
  rollfuzz.converter {i1 = [f32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace-with-new" {on = "other 0"}
    rollfuzz.do "replace" {values = ["original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.c"() : () -> (i1) loc("op1")
  %v2 = "rf.b"(%v1) : (i1) -> (i1) loc("op2")
  "rf.a"(%v2) : (i1) -> () loc("op3")
}) : () -> () loc("op0")
