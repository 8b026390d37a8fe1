// known on 22: reuse-twin/casts/reconciled-by-address
rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {i8 = [index], target = "missing"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace" {values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:2 = "rf.a"(%b1_0, %b1_0) : (i8, i8) -> (f32, i8) loc("op1")
  %v2 = "rf.b"(%v1#0, %v1#0) <{fold = "constant-1"}> : (f32, f32) -> (index) loc("op2")
}) : () -> () loc("op0")
