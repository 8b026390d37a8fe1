// known on 22: converter/types/uncached-failure
rollfuzz.case version 1 {
  rollfuzz.converter {i32 = "fails", style = "by-value"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() ({
  ^b2(%b2_0: i32):
    "rf.e"(%b2_0) : (i32) -> () loc("op2")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
