// known on 22: reference/output/cast-overwrote-erasure
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {f32 = [f32, f32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (f32) loc("op1")
  "rf.a"(%v1) : (f32) -> () loc("op2")
}) : () -> () loc("op0")
