rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", twin = "skipped"} {
  rollfuzz.converter {f32 = [i8, i8, f32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-attribute" {on = "user 5"}
    rollfuzz.do "convert" {op = "rf.e", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 3} {
    rollfuzz.do "convert-signature" {on = "other 0", types = [f32, i8], values = ["new-value 1", "operand 3"], index = 19}
    rollfuzz.do "replace" {values = ["piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "flatten-region" {on = "new 0", index = 4}
    rollfuzz.do "convert" {op = "rf.d", state = 1, index = 456}
    rollfuzz.do "convert" {op = "rf.e", index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.const", types = [f32], values = ["operand 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, converter = 0, generates = "rf.a", rehearse = 0} {
    rollfuzz.do "modify-attribute" {state = 3, index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive} {
    rollfuzz.do "convert" {op = "rf.d", index = 4}
    rollfuzz.do "flatten-region" {index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: f32, %b1_2: i8):
  %v1 = "rf.b"(%b1_2, %b1_2) : (i8, i8) -> (f32) loc("op1")
  "rf.d"(%b1_1, %b1_0) : (f32, i8) -> () loc("op2")
  %v3 = "rf.b"(%v1) <{state = 3}> : (f32) -> (f32) loc("op3")
}) : () -> () loc("op0")
