rollfuzz.case version 1 attributes {keep_casts} {
  rollfuzz.converter {i8 = [i64, i8]}
  rollfuzz.converter
  rollfuzz.converter {i1 = []}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-two" {on = "other 3", index = 1, cancel}
    rollfuzz.do "convert" {op = "rf.d", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "modify-properties" {state = 2}
    rollfuzz.do "modify-operands" {on = "user 0", values = ["new 1"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1, rehearse = 5} {
    rollfuzz.do "inline-region" {on = "inner 0", index = 13}
    rollfuzz.do "convert-signature" {types = [f32], values = ["operand 4", "scope 0"], index = 17}
    rollfuzz.do "move-block" {index = 352}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [f32]}
  }
  rollfuzz.pattern attributes {root = "rf.d", plain} {
    rollfuzz.do "erase-block"
    rollfuzz.do "convert" {op = "rf.e", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "convert-signature" {values = ["new 0"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.graph", types = [f32]}
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
  "rf.b"() <{state = 3}> : () -> () loc("op2")
  "rf.ret"() : () -> () loc("op3")
}) : () -> () loc("op0")
