// known on 22: reference/output/cast-in-inlined-block
// A symptom of lost-replacement. When the arguments of an inlined block are
// replaced by the driver's casts, a look-up stops at the arguments. A cast of
// several of them is then put in the erased block, and its users get a null
// operand.
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {i1 = [i64]}
  rollfuzz.converter {i64 = [i1]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1} {
    rollfuzz.do "convert-region" {types = [i1, i32], index = 2}
    rollfuzz.do "inline-block" {values = ["operand 0"]}
    rollfuzz.do "modify-location"
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.b"(%b1_0) ({
  ^b2(%b2_0: i1):
    "rf.b"(%b2_0) : (i1) -> () loc("op2")
  }) : (i64) -> () loc("op1")
}) : () -> () loc("op0")
