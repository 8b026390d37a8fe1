// known on 19: reference/output/cast-of-later-cast
// Casts are judged live or dead in the order of their creation. One whose
// result replaces the input of an earlier cast is erased as dead, which leaves
// that cast a null operand.
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {i64 = []}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-signature" {types = [i64]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: index):
    "rf.a"(%b2_0) : (index) -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
