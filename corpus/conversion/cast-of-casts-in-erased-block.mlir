rollfuzz.case version 1 attributes {twin = "reuse"} {
  rollfuzz.converter {i1 = [i64, i64], i64 = [i1]}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert"
    rollfuzz.do "erase-block" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i1) loc("op1")
  "rf.b"(%v1) : (i1) -> () loc("op2")
}) : () -> () loc("op0")
