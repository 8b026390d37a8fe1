// known on 22: reference/output/cast-of-several-hidden
rollfuzz.case version 1 attributes {twin = "skipped"} {
  rollfuzz.converter {index = [i64]}
  rollfuzz.converter {i64 = [index], index = [index, i64]}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "replace-uses" {values = ["scope 0", "operand 0"]}
    rollfuzz.do "forward"
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.b"(%b1_0) : (i64) -> (i64) loc("op1")
  %v2 = "rf.d"() : () -> (index) loc("op2")
  "rf.a"(%v1, %v2) : (i64, index) -> () loc("op3")
}) : () -> () loc("op0")
