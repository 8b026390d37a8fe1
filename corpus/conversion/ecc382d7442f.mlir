rollfuzz.case version 1 attributes {detached, twin = "no-rollback"} {
  rollfuzz.converter {i1 = []}
  rollfuzz.converter
  rollfuzz.converter {i1 = [i1, index]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-state", veto_note}
  rollfuzz.legality "rf.c" {is = "by-types", recursive = "without-note"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "convert-region" {values = ["new 0", "operand 1", "new 2"]}
    rollfuzz.do "inline-block" {on = "other 1", values = ["new 1"]}
    rollfuzz.do "legalize-region" {index = 24}
    rollfuzz.do "convert" {op = "rf.e", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 4} {
    rollfuzz.do "create-block" {state = 1, types = [i1], index = 3}
    rollfuzz.do "convert-signature" {types = [index], index = 4}
    rollfuzz.do "replace-multiple" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 2, rehearse = 2} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.func", plain} {
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 7}
    rollfuzz.do "convert" {op = "rf.e", state = 1, index = 2}
    rollfuzz.do "replace-multiple" {values = ["operand 3", "operand 0", "operand 0", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "modify-operands" {on = "other 5", fold = "unbuildable"}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i1):
  "rf.br"()[^b2] : () -> () loc("op1")
^b2:
  "rf.func"() ({
  ^b3(%b3_0: i1, %b3_1: i1, %b3_2: index, %b3_3: i1, %b3_4: index, %b3_5: index, %b3_6: index, %b3_7: i1):
    "rf.br"(%b3_0)[^b4] <{state = 1}> : (i1) -> () loc("op3")
  ^b4(%b4_0: i1, %b4_1: index, %b4_2: index, %b4_3: i1):
    "rf.ret"() : () -> () loc("op4")
  }) {function_type = (i1, i1, index, i1, index, index, index, i1) -> (i1), sym_name = "f"} : () -> () loc("op2")
  %v5 = "rf.b"(%b1_1) ({
  ^b5(%b5_0: index):
  }) : (i1) -> (index) loc("op5")
  "rf.br"()[^b6] : () -> () loc("op6")
^b6(%b6_0: i1, %b6_1: i1, %b6_2: index):
  "rf.ret"(%b6_1) <{state = 2}> : (i1) -> () loc("op7")
}) : () -> () loc("op0")
