rollfuzz.case version 1 attributes {listener, keep_casts} {
  rollfuzz.converter
  rollfuzz.converter {i1 = [index], index = [index, i1, i1], source = "missing"}
  rollfuzz.converter {index = [], target = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "create-block" {types = [index, index]}
    rollfuzz.do "remap" {values = ["new-value 0", "new 1"]}
    rollfuzz.do "modify-operands" {values = ["operand 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "modify-properties" {on = "new 4", state = 3, cancel}
    rollfuzz.do "legalize-region"
    rollfuzz.do "modify-operands" {state = 3, values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 2} {
    rollfuzz.do "create" {at = "parent 0", op = "rf.d", values = ["operand 0"], index = 9}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 1, rehearse = 2} {
    rollfuzz.do "create" {op = "rf.b", types = [index], values = ["operand 0", "operand 3", "new-value 2"], index = 66}
    rollfuzz.do "erase-block" {index = 3}
    rollfuzz.do "erase-block" {index = 261}
    rollfuzz.do "modify-properties"
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: i1, %b1_2: i1):
  "rf.b"(%b1_1, %b1_1) ({
  ^b2(%b2_0: index):
  }, {
  ^b3(%b3_0: index, %b3_1: i1):
    "rf.br"()[^b4, ^b6] : () -> () loc("op2")
  ^b4(%b4_0: i1):
    %v3 = "rf.d"() <{state = 3}> ({
    ^b5(%b5_0: index):
    }) : () -> (index) loc("op3")
    "rf.ret"() : () -> () loc("op4")
  ^b6:
    "rf.ret"(%b3_1) : (i1) -> () loc("op5")
  }) : (i1, i1) -> () loc("op1")
  %v6 = "builtin.unrealized_conversion_cast"(%b1_0, %b1_2) : (index, i1) -> (index) loc("op6")
  %v7:2 = "rf.a"(%v6) : (index) -> (index, i1) loc("op7")
  "rf.ret"() <{state = 3}> : () -> () loc("op8")
}) : () -> () loc("op0")
