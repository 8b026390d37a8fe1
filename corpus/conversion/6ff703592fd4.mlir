rollfuzz.case version 1 attributes {no_sets, twin = "skipped"} {
  rollfuzz.converter {target = "fails"}
  rollfuzz.converter {target = "fails", style = "sparse"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-successor" {on = "new 0"}
    rollfuzz.do "move-before" {on = "new 0"}
    rollfuzz.do "create" {op = "rf.e", types = [i8, i8], values = ["new 0", "operand 1", "new 0"]}
    rollfuzz.do "replace-with-new" {state = 1, values = ["operand 5", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2, converter = 0, asks} {
    rollfuzz.do "move-block" {at = "inner 1", index = 16}
    rollfuzz.do "replace" {values = ["operand 1", "operand 1", "operand 0", "scope 1"]}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0, asks} {
    rollfuzz.do "modify-successor" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "clone" {on = "new 2"}
    rollfuzz.do "remap" {at = "parent 0", values = ["new 3"]}
    rollfuzz.do "erase" {on = "def 0"}
    rollfuzz.do "replace-with-new" {on = "other 6", op = "rf.e", types = [i8, i8], values = ["new-value 0"]}
    rollfuzz.do "erase-block" {index = 479}
    rollfuzz.do "inline-region" {on = "user 0", index = 24}
    rollfuzz.do "modify-successor" {state = 3, index = 302}
    rollfuzz.do "wrap-argument" {on = "def 0", op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 94}
    rollfuzz.do "convert-signature" {types = [i8], values = ["scope 3"]}
    rollfuzz.do "erase-block" {on = "parent 0"}
    rollfuzz.do "split-block" {at = "other 4"}
    rollfuzz.do "replace" {on = "user 0"}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 4", "scope 0", "piece 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8, %b1_2: i8, %b1_3: i8):
  "rf.func"() ({
  ^b2(%b2_0: i8, %b2_1: i8):
  }) {function_type = (i8, i8) -> (i8), note = 3, sym_name = "f"} : () -> () loc("op1")
  %v2:8 = "rf.c"(%b1_0) ({
  ^b3(%b3_0: i8, %b3_1: i8, %b3_2: i8, %b3_3: i8):
    "rf.br"()[^b4] : () -> () loc("op3")
  ^b4(%b4_0: i8, %b4_1: i8, %b4_2: i8, %b4_3: i8):
    "rf.ret"(%b4_0) <{state = 2}> : (i8) -> () loc("op4")
  }, {
  ^b5(%b5_0: i8):
    %v5:8 = "rf.a"(%b5_0) <{state = 3}> : (i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) loc("op5")
    "rf.br"()[^b6, ^b8] : () -> () loc("op6")
  ^b6(%b6_0: i8, %b6_1: i8):
    %v7 = "rf.b"(%b6_1) : (i8) -> (i8) loc("op7")
    "rf.br"()[^b7] : () -> () loc("op8")
  ^b7(%b7_0: i8, %b7_1: i8, %b7_2: i8, %b7_3: i8, %b7_4: i8, %b7_5: i8):
    "rf.ret"() : () -> () loc("op9")
  ^b8(%b8_0: i8, %b8_1: i8):
    "rf.br"()[^b8] : () -> () loc("op10")
  }) : (i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) loc("op2")
  %v11 = "rf.b"(%v2#0) : (i8) -> (i8) loc("op11")
  "rf.br"()[^b10] : () -> () loc("op12")
^b9(%b9_0: i8):
  %v13 = "rf.b"(%b11_0, %b1_0, %b1_2) {note = 1} : (i8, i8, i8) -> (i8) loc("op13")
  "rf.ret"() <{state = 3}> : () -> () loc("op14")
^b10(%b10_0: i8, %b10_1: i8, %b10_2: i8):
  "rf.br"()[^b11] <{state = 2}> : () -> () loc("op15")
^b11(%b11_0: i8, %b11_1: i8):
  "rf.br"()[^b9] : () -> () loc("op16")
}) : () -> () loc("op0")
