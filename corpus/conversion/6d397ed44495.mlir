rollfuzz.case version 1 attributes {folding = "never", keep_casts, reconcile, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i64 = [i64, i64]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "inline-block" {at = "new 0", values = ["new 2"], index = 3}
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "erase-block"
    rollfuzz.do "replace-with-new"
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0) : (i64) -> (i32) loc("op1")
  %v2:4 = "builtin.unrealized_conversion_cast"(%b1_0) : (i64) -> (i64, i64, i64, i64) loc("op2")
  "rf.br"()[^b2] : () -> () loc("op3")
^b2:
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
