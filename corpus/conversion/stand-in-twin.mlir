// The skipped twin, standing in for rollback off, meets only the known cast-order.
rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-signature" {on = "user 0", types = [f32]}
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "modify-operands" {cancel}
    rollfuzz.do "forward"
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.b"() ({
  }) : () -> () loc("op1")
  "rf.e"() ({
  ^b2(%b2_0: i64):
    "rf.a"(%b2_0) : (i64) -> () loc("op3")
    "rf.br"()[^b3] : () -> () loc("op4")
  ^b3(%b3_0: i64):
    %v5 = "rf.a"() : () -> (f32) loc("op5")
    "rf.ret"(%v5) : (f32) -> () loc("op6")
  }) : () -> () loc("op2")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
