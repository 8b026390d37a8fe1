// known on 19: reference/output/argument-changes-type
// A block argument is replaced with a value of another type, as by
// `inlineBlockBefore`. Only a signature conversion gets a cast back, so the
// commit leaves its users with a null operand.
rollfuzz.case version 1 {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i1]}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i1) loc("op1")
  "rf.a"(%v1) : (i1) -> () loc("op2")
  "rf.br"()[^b2] : () -> () loc("op3")
^b2(%b2_0: f32):
  "rf.b"(%b2_0) : (f32) -> () loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
