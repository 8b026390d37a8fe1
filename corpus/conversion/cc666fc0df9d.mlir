rollfuzz.case version 1 {
  rollfuzz.converter {f32 = [i1], index = "fails"}
  rollfuzz.fallback {dialect = "by-types"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "by-types", veto_note}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.func", benefit = 4, converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.e", index = 8}
    rollfuzz.do "create-block-with-builder-op" {types = [i1]}
    rollfuzz.do "erase-results" {on = "inner 0"}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0, rehearse = 0} {
    rollfuzz.do "replace-multiple" {on = "user 1", values = ["operand 1"]}
    rollfuzz.do "convert" {op = "rf.d", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3, converter = 0} {
    rollfuzz.do "merge-blocks" {values = ["new 1", "operand 1", "new-value 0", "operand 0"], index = 3}
    rollfuzz.do "create" {at = "new 6", op = "rf.c", values = ["argument 0", "new 1"], index = 172}
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i1, %b1_2: f32):
  "rf.func"() ({
  ^b2(%b2_0: i1):
    "rf.br"()[^b3, ^b4] : () -> () loc("op2")
  ^b3:
    "rf.br"(%b2_0)[^b3, ^b7] : (i1) -> () loc("op3")
  ^b4(%b4_0: f32, %b4_1: index, %b4_2: index, %b4_3: i1):
    "rf.func"() ({
    ^b5(%b5_0: i1):
      "rf.br"()[^b6] : () -> () loc("op5")
    ^b6(%b6_0: f32):
      "rf.ret"() : () -> () loc("op6")
    }) {function_type = (i1) -> (), sym_name = "f"} : () -> () loc("op4")
    "rf.ret"(%b4_3) : (i1) -> () loc("op7")
  ^b7:
    "rf.ret"() <{state = 1}> : () -> () loc("op8")
  }) {function_type = (i1) -> (index), sym_name = "f"} : () -> () loc("op1")
  %v9 = "rf.e"(%b1_2, %b1_2, %b1_1, %b1_0) : (f32, f32, i1, f32) -> (f32) loc("op9")
  "rf.br"()[^b8, ^b9, ^b10] : () -> () loc("op10")
^b8(%b8_0: index):
  "rf.ret"() : () -> () loc("op11")
^b9(%b9_0: index):
  "rf.ret"() : () -> () loc("op12")
^b10(%b10_0: f32):
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
