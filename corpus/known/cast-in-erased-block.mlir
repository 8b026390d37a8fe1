// known on 22: sanity/crash/cast-in-erased-block
rollfuzz.case version 1 {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.c"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase"
    rollfuzz.do "erase-block" {on = "parent 0"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i1) loc("op1")
  "rf.b"() : () -> () loc("op2")
}) : () -> () loc("op0")
