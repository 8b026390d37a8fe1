rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {f32 = [i1]}
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 2, rehearse = 3} {
    rollfuzz.do "create" {op = "rf.b", state = 1, types = [f32, f32], values = ["operand 0", "new 1", "piece 0", "operand 0"], index = 16}
    rollfuzz.do "convert-moving-into-state" {op = "builtin.unrealized_conversion_cast", fold = "constant-1", index = 149}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 1} {
    rollfuzz.do "replace-uses" {values = ["new 0", "operand 0"]}
    rollfuzz.do "fail"
    rollfuzz.do "modify-successor" {on = "inner 0", state = 2, index = 2}
    rollfuzz.do "modify-successor" {fold = "operands", index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "modify-properties" {on = "new 0", state = 1}
    rollfuzz.do "convert" {op = "rf.d", index = 23}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 6} {
    rollfuzz.do "modify-operands" {state = 3}
    rollfuzz.do "move-block" {index = 187}
    rollfuzz.do "convert-signature" {values = ["operand 0", "new 1", "new 0"], index = 11}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "replace-uses" {values = ["new-value 3"]}
    rollfuzz.do "convert" {op = "rf.b", state = 3}
    rollfuzz.do "modify-to-new-block" {index = 356}
    rollfuzz.do "convert" {op = "rf.c"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 2} {
    rollfuzz.do "modify-successor" {on = "new 6", index = 23}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.e"() {note = 2} : () -> (i1) loc("op1")
  %v2:8 = "rf.b"(%v1, %v1, %v1) ({
  ^b2(%b2_0: i1, %b2_1: i1, %b2_2: f32):
    %v3 = "rf.d"(%b2_1) ({
    }) : (i1) -> (f32) loc("op3")
    %v4:2 = "rf.d"(%b2_0) <{fold = "constant-1"}> {note = 2} : (i1) -> (index, i1) loc("op4")
    "rf.br"()[^b3] : () -> () loc("op5")
  ^b3(%b3_0: f32):
    "rf.ret"() : () -> () loc("op6")
  }) : (i1, i1, i1) -> (index, i1, f32, index, f32, index, i1, i1) loc("op2")
}) : () -> () loc("op0")
