// known on 19: reference/output/type-changes-back
// A result is replaced by one of another type, and that by one of the first
// type. The first one's users are left with a null operand.
rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [f32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-with-new" {types = [i32]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (f32) loc("op1")
  "rf.c"(%v1) : (f32) -> () loc("op2")
}) : () -> () loc("op0")
