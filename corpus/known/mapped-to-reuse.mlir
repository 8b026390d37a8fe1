// known on 22: reuse-twin/casts/stale-mappedTo
rollfuzz.case version 1 attributes {twin = "reuse", pass_over = 1} {
  rollfuzz.converter {i32 = [i32, i32]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 0} {
    rollfuzz.do "create" {types = [i1]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-with-new" {op = "rf.d"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  "rf.b"(%b1_0, %b1_1) : (i32, i32) -> () loc("op2")
  "rf.d"(%v1) : (i32) -> () loc("op3")
}) : () -> () loc("op0")
