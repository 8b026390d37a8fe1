rollfuzz.case version 1 attributes {detached, keep_casts} {
  rollfuzz.converter {i8 = []}
  rollfuzz.converter {i1 = "fails", i8 = [i1, i1, i1]}
  rollfuzz.converter {i1 = "fails", style = "sparse"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 1} {
    rollfuzz.do "convert" {op = "rf.c", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "create" {op = "rf.d", state = 1, values = ["operand 0", "operand 0"], index = 3}
    rollfuzz.do "replace-with-new" {on = "other 12", op = "rf.c", state = 2, values = ["original 0", "new 1", "operand 1", "scope 2"]}
    rollfuzz.do "erase-block" {on = "other 3", state = 2, index = 175}
    rollfuzz.do "modify-operands" {state = 1, values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 1, pdl = "ranges"} {
    rollfuzz.do "modify-attribute" {index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.c", types = [i1, i1, i1], values = ["new 0", "new 0", "new 0", "operand 4"], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i1, %b1_3: index):
  %v1:2 = "rf.e"(%b1_0, %b1_3, %b1_0) <{state = 1}> {note = 2} : (i1, index, i1) -> (i8, i1) loc("op1")
  "rf.func"() ({
  ^b2(%b2_0: i1, %b2_1: i8):
    "rf.br"()[^b3] <{state = 2}> : () -> () loc("op3")
  ^b3:
    %v4 = "rf.a"(%b2_0, %b2_1) ({
    ^b4(%b4_0: i1, %b4_1: i1, %b4_2: index):
      "rf.br"(%b4_1)[^b5, ^b6] : (i1) -> () loc("op5")
    ^b5(%b5_0: i1, %b5_1: i1):
      "rf.ret"(%b5_0) <{state = 3}> : (i1) -> () loc("op6")
    ^b6(%b6_0: i1, %b6_1: i1):
      %v7 = "builtin.unrealized_conversion_cast"(%b2_1, %b6_0) : (i8, i1) -> (index) loc("op7")
      "rf.ret"() : () -> () loc("op8")
    }) {note = 2} : (i1, i8) -> (i8) loc("op4")
    "rf.ret"() : () -> () loc("op9")
  }) {function_type = (i1, i8) -> (index), sym_name = "f"} : () -> () loc("op2")
  %v10 = "rf.b"(%b1_0) <{state = 2}> : (i1) -> (i1) loc("op10")
  "rf.func"() ({
  ^b7(%b7_0: i1):
  }) {function_type = (i1) -> (i1), sym_name = "f"} : () -> () loc("op11")
}) : () -> () loc("op0")
