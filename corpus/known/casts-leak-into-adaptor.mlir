// known on 22: reference/adaptor/cast-among-several
// A symptom of casts-leak-into-remap. When only some of a value's replacements
// have casts, the mixture does not look like a cast. A pattern with no
// converter is handed it, though it is promised no casts.
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {i8 = [i64, index], index = [i8]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "remap" {values = ["operand 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
  }
}
"rf.top"() ({
  %v1 = "rf.e"() : () -> (i8) loc("op1")
  "rf.a"(%v1) : (i8) -> () loc("op2")
  "rf.b"(%v1) : (i8) -> () loc("op3")
}) : () -> () loc("op0")
