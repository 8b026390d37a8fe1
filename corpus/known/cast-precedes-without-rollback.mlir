// known on 22: no-rollback-twin/operand/cast-precedes-replacement
// A symptom of cast-precedes-replacement. With rollback off, a replaced block
// argument gets its cast at once, at the start of the block. Replacing the new
// argument with a later value skips that cast, so the argument is freed while
// in use.
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "create-block" {on = "user 0"}
    rollfuzz.do "convert-signature" {types = [f32], values = ["operand 0"], index = 319}
    rollfuzz.do "modify-operands"
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i8, %b1_2: i8):
  %v1 = "rf.d"() : () -> (i32) loc("op1")
  %v2 = "rf.b"(%v1) : (i32) -> (index) loc("op2")
  "rf.b"(%v2) : (index) -> () loc("op3")
  "rf.a"(%b1_2) : (i8) -> () loc("op4")
  "rf.br"()[^b2] : () -> () loc("op5")
^b2:
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
