// known on 22, not 23: reuse-twin/casts/reconciled-by-address
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {i64 = [i32]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0"]}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.d"() : () -> (i64) loc("op1")
  %v2 = "rf.b"(%v1) : (i64) -> (index) loc("op2")
  %v3:2 = "rf.e"(%v2) : (index) -> (i1, i1) loc("op3")
}) : () -> () loc("op0")
