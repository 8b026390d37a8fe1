// known on 22: sanity/assertion/expected-that-op-has-no-uses/cast-precedes-replacement
// A symptom of cast-precedes-replacement. The same, inside an op that is
// erased. Its contents go from the last op back, so the replacement is erased
// while the cast still uses it.
rollfuzz.case version 1 {
  rollfuzz.converter {i1 = [i8], i32 = [i64]}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1, i32]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "forward"
    rollfuzz.do "replace" {on = "def 0", values = ["argument 0", "operand 0"]}
    rollfuzz.do "replace" {on = "parent 0"}
  }
  rollfuzz.pattern attributes {root = "rf.d", generates = "rf.e"} {
    rollfuzz.do "create" {op = "rf.d", state = 1, values = ["scope 0", "scope 1"]}
    rollfuzz.do "replace-with-new"
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.a"() : () -> (i1) loc("op1")
  "rf.d"() <{state = 1}> : () -> () loc("op2")
}) : () -> () loc("op0")
