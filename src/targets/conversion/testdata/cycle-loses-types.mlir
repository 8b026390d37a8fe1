rollfuzz.case version 1 {
  rollfuzz.converter {i1 = [i32]}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {at = "other 0", op = "builtin.unrealized_conversion_cast", types = [i32], values = ["operand 0"]}
    rollfuzz.do "modify-operands" {values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "forward"
  }
}
"rf.top"() ({
  "rf.graph"() ({
    %v2 = "rf.b"(%v2) : (i1) -> (i1) loc("op2")
    %v3 = "rf.b"(%v2) : (i1) -> (i1) loc("op3")
    "rf.b"(%v2) : (i1) -> () loc("op4")
  }) : () -> () loc("op1")
}) : () -> () loc("op0")
