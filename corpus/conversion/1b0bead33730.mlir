rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter {i1 = [i1, i8], i8 = [i1, i1, i1]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1, rehearse = 0} {
    rollfuzz.do "modify-operands" {values = ["scope 0"]}
    rollfuzz.do "convert" {op = "rf.b", index = 406}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "replace-uses" {at = "parent 0", values = ["new 3", "operand 1"]}
    rollfuzz.do "modify-successor" {index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "replace" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert-signature" {types = [i1, i1], values = ["piece 2", "new-value 0", "new 3", "operand 0"], index = 236}
    rollfuzz.do "modify-attribute" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32], values = ["operand 0"]}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() <{state = 2}> : () -> (f32) loc("op1")
  "rf.e"(%v1, %v1) <{state = 1}> : (f32, f32) -> () loc("op2")
  "rf.b"(%v1, %v1) : (f32, f32) -> () loc("op3")
  "rf.ret"() <{state = 3}> : () -> () loc("op4")
}) : () -> () loc("op0")
