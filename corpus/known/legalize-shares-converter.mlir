// known on 22: materialization/converter/shared-by-legalize
rollfuzz.case version 1 {
  rollfuzz.converter
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-op" {on = "other 0"}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.b", plain} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64]}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
  %v2 = "rf.b"() : () -> (i32) loc("op2")
  "rf.e"(%v2) : (i32) -> () loc("op3")
}) : () -> () loc("op0")
