// known on 22: dangling/ignoredOps/erased-cast
rollfuzz.case version 1 attributes {no_rollback, twin = "reuse"} {
  rollfuzz.converter {i32 = []}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "always"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "legalize-op" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert"
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: i32):
  }) : () -> () loc("op1")
  %v2 = "rf.b"() : () -> (i64) loc("op2")
}) : () -> () loc("op0")
