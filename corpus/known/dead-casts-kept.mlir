// known on 22: reuse-twin/casts/dead-casts-kept
// A symptom of casts-erased-in-hash-order. A pattern succeeds, and leaves an
// unused cast of another cast. Whether both are erased depends on their
// addresses, which shows if the conversion then fails.
rollfuzz.case version 1 attributes {mode = "full", no_rollback, twin = "reuse"} {
  rollfuzz.converter {i1 = [i32]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {on = "def 0", values = ["operand 1"]}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: f32):
  %v1 = "rf.a"() : () -> (i1) loc("op1")
  "rf.a"(%v1, %b1_1) : (i1, i32) -> () loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
