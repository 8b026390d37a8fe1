// known on 22: sanity/crash/legalize-erases-casts
// A symptom of legalize-forgets-ops. With rollback off, an attempt inside
// `legalize` takes the casts in its caller's adaptor for its own, and erases
// them.
rollfuzz.case version 1 attributes {keep_casts, no_rollback} {
  rollfuzz.converter {i32 = [i64]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-op" {on = "other 0"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase"
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  "rf.a"(%b1_0) : (i32) -> () loc("op1")
  "rf.b"() : () -> () loc("op2")
}) : () -> () loc("op0")
