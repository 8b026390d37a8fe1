rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i32 = [index]}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  %v2 = "builtin.unrealized_conversion_cast"(%v1) : (i32) -> (index) loc("op2")
}) : () -> () loc("op0")
