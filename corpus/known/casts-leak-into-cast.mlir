// known on 22: handover/cast-inputs/cast-among-several
// A symptom of casts-leak-into-remap. The pieces of a 1:N cast are cast again
// one by one. A third conversion of the value then starts from those casts, and
// not from the value, so its callback gets the wrong inputs.
rollfuzz.case version 1 {
  rollfuzz.converter {i8 = [i32], i32 = [i32, i32]}
  rollfuzz.converter {i8 = [i32, i32]}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "replace-multiple"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1} {
    rollfuzz.do "convert-results"
  }
}
"rf.top"() ({
  %v1 = "rf.c"() : () -> (i8) loc("op1")
  "rf.a"(%v1) : (i8) -> () loc("op2")
  "rf.br"()[^b2] : () -> () loc("op3")
^b2:
  "rf.ret"(%v1) : (i8) -> () loc("op4")
}) : () -> () loc("op0")
