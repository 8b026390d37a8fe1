// shows legalizer/folding-mode
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {fold = "constant-0"}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
  %v2 = "rf.b"() : () -> (i64) loc("op2")
  "rf.b"() : () -> () loc("op3")
}) : () -> () loc("op0")
