// known on 22: sanity/invalid-output/cast-precedes-replacement
// A symptom of cast-precedes-replacement. Replacing an op skips no use. If a
// result's replacement comes after the driver's cast of that result, the cast
// is left ahead of its own operand.
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i64 = [i64, i64]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {values = ["operand 1"]}
    rollfuzz.do "replace" {on = "other 14", values = ["argument 0", "operand 0"]}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4} {
    rollfuzz.do "modify-to-new-op" {types = [i64, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  "rf.b"() : () -> () loc("op1")
  "rf.ret"() : () -> () loc("op2")
}) : () -> () loc("op0")
