rollfuzz.case version 1 attributes {twin = "no-rollback"} {
  rollfuzz.converter {i8 = [index]}
  rollfuzz.converter
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "illegal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, plain, rehearse = 3} {
    rollfuzz.do "replace-multiple" {on = "def 1", values = ["piece 1"]}
    rollfuzz.do "erase-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.a"} {
    rollfuzz.do "create" {op = "rf.e"}
    rollfuzz.do "erase-block" {state = 2, index = 5}
    rollfuzz.do "modify-operands" {on = "def 0", values = ["argument 1", "operand 0"], cancel, repeat = 5}
    rollfuzz.do "modify-location" {index = 53}
  }
  rollfuzz.pattern attributes {when = 0, benefit = 2, converter = 1, recursive, generates = "rf.a", rehearse = 4} {
    rollfuzz.do "erase-block" {on = "new 2", index = 1}
    rollfuzz.do "merge-blocks" {values = ["new 1", "scope 1"], index = 12}
    rollfuzz.do "replace-multiple" {values = ["scope 0", "original 6", "original 0", "argument 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 3, converter = 1} {
    rollfuzz.do "replace-uses" {at = "user 0", values = ["scope 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i8, index], values = ["original 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 3, converter = 0, one_to_one, rehearse = 6} {
    rollfuzz.do "create-block-with-builder-op" {types = [i8], index = 247}
    rollfuzz.do "erase-block" {state = 3}
    rollfuzz.do "merge-blocks" {values = ["piece 2"]}
    rollfuzz.do "create" {op = "rf.c", state = 1, types = [index], values = ["piece 3", "new 0", "operand 1"], index = 7}
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["argument 0", "scope 1", "new-value 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 2, converter = 1, asks} {
    rollfuzz.do "wrap-argument" {on = "new 1", op = "rf.d", index = 3}
    rollfuzz.do "erase" {on = "def 1"}
    rollfuzz.do "convert-signature" {on = "other 13", types = [i8], values = ["piece 0"], index = 23}
    rollfuzz.do "inline-block" {on = "new 1", values = ["original 2"], index = 246}
    rollfuzz.do "replace-multiple" {values = ["scope 0", "operand 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.graph"() ({
    %v2:2 = "rf.a"() <{state = 1}> ({
    ^b3(%b3_0: index):
      %v3 = "rf.graph"(%b3_0, %b3_0, %b3_0, %b3_0) ({
      }) : (index, index, index, index) -> (index) loc("op3")
      "rf.ret"(%b3_0) <{state = 3}> : (index) -> () loc("op4")
    }, {
    ^b4(%b4_0: i8):
      "rf.ret"() : () -> () loc("op5")
    }) : () -> (index, index) loc("op2")
    "rf.ret"() : () -> () loc("op6")
  }) {note = 3} : () -> (i8) loc("op1")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
