rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "wrap-argument" {on = "new 0", op = "builtin.unrealized_conversion_cast"}
    rollfuzz.do "replace-uses" {values = ["new 0", "operand 0"]}
  }
}
"rf.top"() ({
  %v1 = "rf.c"() : () -> (i1) loc("op1")
  "rf.graph"() ({
  ^b2(%b2_0: i1):
    "rf.b"(%v1) : (i1) -> () loc("op3")
  }) : () -> () loc("op2")
}) : () -> () loc("op0")
