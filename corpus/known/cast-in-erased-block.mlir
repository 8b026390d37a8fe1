// known on 22: sanity/crash/cast-in-erased-block
rollfuzz.case version 1 {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "create" {op = "rf.e", types = [i8]}
    rollfuzz.do "create" {op = "rf.e", types = [i8]}
    rollfuzz.do "replace" {values = ["new 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "replace" {values = ["original 0"]}
    rollfuzz.do "erase-block" {on = "parent 0"}
  }
}
"rf.top"() ({
  "rf.e"() ({
    %v2 = "rf.a"() : () -> (i32) loc("op2")
    %v3 = "rf.b"(%v2) : (i32) -> (i32) loc("op3")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
