// known on 19: sanity/crash/settled-cast-not-undone
// Settling a cast moves its uses to another value, and logs nothing. If the
// conversion is then undone, that value is freed while in use.
rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [f32], target = "fails"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert-signature" {on = "other 2", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  "rf.a"(%b1_0) ({
    "rf.b"() : () -> () loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }) : (i32) -> () loc("op1")
  "rf.a"(%b1_0) : (i32) -> () loc("op4")
}) : () -> () loc("op0")
