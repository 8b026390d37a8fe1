// known on 22: reference/mapping/cast-overwrote-replacement
// A symptom of lost-replacement. The overwrite is in an attempt that is kept.
// The commit replaces the value with a cast of its own cast.
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {f32 = [f32, index]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.d", types = [f32]}
    rollfuzz.do "modify-operands" {values = ["scope 0"]}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (f32) loc("op1")
  "rf.c"(%v1) : (f32) -> () loc("op2")
  "rf.a"(%v1) : (f32) -> () loc("op3")
}) : () -> () loc("op0")
