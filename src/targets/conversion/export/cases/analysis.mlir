// An analysis works on a clone, in which the test must find its ops and blocks.
// plant: MoveOperationRewrite.rollback.drop-1
rollfuzz.case version 1 attributes {mode = "analysis"} {
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.c", values = ["argument 0"]}
    rollfuzz.do "move-after" {at = "other 0"}
    rollfuzz.do "fail"
  }
}
"rf.top"() ({
^b1(%x: i32):
  %y = "rf.d"(%x) <{fold = "operands"}> : (i32) -> i32
  "rf.a"() : () -> ()
  "rf.b"() : () -> ()
  "rf.ret"() : () -> ()
}) : () -> ()
