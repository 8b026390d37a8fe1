rollfuzz.case version 1 attributes {no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {f32 = [index], index = [f32, f32]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types", recursive = "without-note", veto_note}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "by-types", veto_note}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "replace-chosen-uses" {on = "def 1", values = ["operand 0", "argument 0"], index = 122}
    rollfuzz.do "create-or-fold" {at = "other 2", op = "builtin.unrealized_conversion_cast", types = [f32, index]}
    rollfuzz.do "create" {at = "new 4", op = "rf.d", types = [index], values = ["piece 1"], index = 2}
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 0} {
    rollfuzz.do "legalize-region" {index = 565}
    rollfuzz.do "create" {op = "rf.e", state = 3, types = [index, index], values = ["new 0", "new 1"], index = 4}
    rollfuzz.do "modify-properties" {on = "parent 1", cancel}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "move-block" {on = "user 0", index = 2}
    rollfuzz.do "create" {types = [index, f32], values = ["new 1"], index = 500}
    rollfuzz.do "remap"
    rollfuzz.do "modify-successor" {index = 465}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, rehearse = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "erase" {on = "other 13"}
    rollfuzz.do "convert-signature" {on = "other 4", types = [index, index], values = ["new 0"]}
    rollfuzz.do "modify-properties" {fold = "unbuildable"}
    rollfuzz.do "inline-block" {on = "other 0", values = ["new 3", "scope 1"], index = 2}
    rollfuzz.do "modify-successor" {on = "parent 0", index = 3}
    rollfuzz.do "replace-multiple" {on = "inner 0", values = ["operand 4", "new 0", "operand 0"]}
    rollfuzz.do "convert-function" {index = 253}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 2, converter = 0} {
    rollfuzz.do "convert-region" {on = "other 2", types = [index], values = ["new 0", "operand 2", "new 0"], index = 2}
    rollfuzz.do "convert-region" {types = [index], values = ["new 0", "operand 1"], index = 4}
    rollfuzz.do "modify-successor" {state = 2, index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.e", rehearse = 3} {
    rollfuzz.do "flatten-region" {on = "inner 1", state = 2}
    rollfuzz.do "replace" {values = ["operand 0", "operand 0", "argument 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.e", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "replace-uses" {values = ["new-value 4"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: f32):
  %v1 = "rf.e"(%b1_0) ({
    %v2 = "rf.c"(%b1_0, %b1_0, %b1_0, %b1_0) : (f32, f32, f32, f32) -> (f32) loc("op2")
    "rf.ret"() : () -> () loc("op3")
  }, {
  ^b3(%b3_0: f32, %b3_1: index):
    "rf.br"(%b3_0)[^b4] : (f32) -> () loc("op4")
  ^b4(%b4_0: index, %b4_1: index, %b4_2: index):
    "rf.ret"(%b4_0) : (index) -> () loc("op5")
  }) : (f32) -> (index) loc("op1")
  "rf.b"(%b1_0) <{state = 1}> : (f32) -> () loc("op6")
  %v7 = "rf.b"(%v1) ({
    "rf.br"(%b1_0)[^b6, ^b8] <{state = 1}> : (f32) -> () loc("op8")
  ^b6(%b6_0: f32):
    %v9 = "rf.a"(%v1, %b6_0, %b6_0) : (index, f32, f32) -> (index) loc("op9")
    "rf.br"()[^b7] : () -> () loc("op10")
  ^b7(%b7_0: f32, %b7_1: index, %b7_2: index, %b7_3: index):
    "rf.ret"() : () -> () loc("op11")
  ^b8(%b8_0: index):
    "rf.ret"(%v1) : (index) -> () loc("op12")
  }, {
    "rf.ret"() : () -> () loc("op13")
  }) {note = 1} : (index) -> (index) loc("op7")
  %v14:2 = "rf.a"(%v7, %v7, %v7) <{state = 1}> : (index, index, index) -> (f32, index) loc("op14")
  "rf.br"()[^b11, ^b10] : () -> () loc("op15")
^b10:
  %v16:2 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_0, %b1_0, %b1_0) : (f32, f32, f32, f32) -> (index, index) loc("op16")
  "rf.br"()[^b10] <{state = 3}> : () -> () loc("op17")
^b11(%b11_0: index):
  %v18 = "rf.c"(%v14#0, %v1) : (f32, index) -> (f32) loc("op18")
  %v19 = "rf.e"(%b1_0) ({
  ^b12(%b12_0: f32, %b12_1: index):
    %v20 = "rf.c"(%v14#0, %v14#1, %b1_0) {note = 2} : (f32, index, f32) -> (index) loc("op20")
    "rf.br"()[^b13, ^b19] : () -> () loc("op21")
  ^b13(%b13_0: f32, %b13_1: index):
    %v22 = "rf.e"(%b13_0) ({
    ^b14(%b14_0: f32):
      "rf.br"(%b13_1)[^b15, ^b17] <{state = 3}> : (index) -> () loc("op23")
    ^b15(%b15_0: index, %b15_1: index):
      "rf.br"()[^b16] : () -> () loc("op24")
    ^b16(%b16_0: index, %b16_1: index):
      "rf.ret"() : () -> () loc("op25")
    ^b17(%b17_0: index):
      "rf.br"()[^b17] : () -> () loc("op26")
    }, {
    ^b18(%b18_0: f32):
      %v27 = "rf.b"(%b13_0) : (f32) -> (f32) loc("op27")
      "rf.ret"() : () -> () loc("op28")
    }) : (f32) -> (index) loc("op22")
    "rf.ret"() : () -> () loc("op29")
  ^b19:
    "rf.ret"() : () -> () loc("op30")
  }, {
  ^b20(%b20_0: f32, %b20_1: f32, %b20_2: f32):
    "rf.d"(%v18) : (f32) -> () loc("op31")
    "rf.ret"() <{state = 2}> : () -> () loc("op32")
  }) : (f32) -> (f32) loc("op19")
  "rf.br"(%v19)[^b21] : (f32) -> () loc("op33")
^b21(%b21_0: index):
  "rf.ret"() : () -> () loc("op34")
}) : () -> () loc("op0")
