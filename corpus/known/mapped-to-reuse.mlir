// known on 22: reuse-twin/casts/stale-mappedTo
rollfuzz.case version 1 attributes {twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i64 = [i8]}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 1} {
    rollfuzz.do "convert-cloning-into-state"
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.b"(%b1_0) ({
    %v2 = "rf.a"(%b1_0) : (i64) -> (i64) loc("op2")
  }) : (i64) -> (f32) loc("op1")
  "rf.e"(%v1) : (f32) -> () loc("op3")
}) : () -> () loc("op0")
