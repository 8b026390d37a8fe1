rollfuzz.case version 1 attributes {keep_casts, reconcile, twin = "no-rollback"} {
  rollfuzz.converter {index = [f32], style = "sparse", keeps_odd}
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "replace-uses"
    rollfuzz.do "modify-successor" {on = "new 4", index = 21}
    rollfuzz.do "replace-chosen-uses" {values = ["new 0"]}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.func", plain} {
    rollfuzz.do "fail"
    rollfuzz.do "replace-multiple" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert" {op = "rf.c"}
    rollfuzz.do "convert-signature" {types = [index], index = 342}
    rollfuzz.do "erase"
    rollfuzz.do "create-block" {types = [index, index], index = 1}
    rollfuzz.do "convert-signature" {on = "other 10", types = [index], values = ["operand 0", "operand 3", "operand 4"], index = 566}
    rollfuzz.do "create" {op = "rf.b", types = [index], values = ["operand 1"], index = 2, repeat = 6}
    rollfuzz.do "replace" {values = ["operand 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
  rollfuzz.pattern {
    rollfuzz.do "legalize-region"
    rollfuzz.do "flatten-region" {on = "new 0", state = 2, index = 218}
    rollfuzz.do "modify-location"
    rollfuzz.do "fail"
    rollfuzz.do "replace-uses" {values = ["argument 1", "new 0"]}
    rollfuzz.do "convert" {op = "rf.d", index = 458}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: f32):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_0) : (index) -> (index) loc("op1")
  "rf.func"() <{state = 3}> ({
  ^b2(%b2_0: index):
    "rf.func"() ({
    ^b3(%b3_0: index):
      "rf.br"()[^b4, ^b5] <{state = 1}> : () -> () loc("op4")
    ^b4(%b4_0: index):
      "rf.ret"() : () -> () loc("op5")
    ^b5(%b5_0: index):
      "rf.br"()[^b6] : () -> () loc("op6")
    ^b6(%b6_0: index, %b6_1: index, %b6_2: index):
      "rf.br"()[^b6] : () -> () loc("op7")
    }) {function_type = (index) -> (), sym_name = "f"} : () -> () loc("op3")
    "rf.br"()[^b7] : () -> () loc("op8")
  ^b7(%b7_0: index, %b7_1: f32, %b7_2: index):
    "rf.ret"() <{state = 1}> : () -> () loc("op9")
  }) {function_type = (index) -> (), note = 1, sym_name = "f"} : () -> () loc("op2")
}) : () -> () loc("op0")
