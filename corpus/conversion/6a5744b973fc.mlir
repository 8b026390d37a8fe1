rollfuzz.case version 1 attributes {folding = "after-patterns", misuse} {
  rollfuzz.converter {i1 = [i32, i32, i32], i32 = [i1]}
  rollfuzz.converter {i32 = [], target = "missing"}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "modify-properties" {on = "other 4", cancel}
    rollfuzz.do "create" {values = ["operand 2"], index = 239}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {converter = 1} {
    rollfuzz.do "erase" {on = "new 1"}
    rollfuzz.do "fail"
    rollfuzz.do "erase"
    rollfuzz.do "convert" {op = "rf.d", index = 3}
    rollfuzz.do "create-op-in-erased"
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 1} {
    rollfuzz.do "create-op-in-erased" {on = "new 0"}
    rollfuzz.do "replace-some-uses"
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [i1, i1]}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "create" {at = "new 3", op = "rf.d", types = [i1], values = ["operand 1"]}
    rollfuzz.do "create" {at = "parent 3", op = "rf.d", state = 3, types = [i1, i1], index = 15}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "move-op-out-of-erased" {on = "def 0"}
    rollfuzz.do "create" {at = "new 0", op = "rf.d", types = [i1], values = ["scope 0", "operand 3", "operand 0"], index = 4}
    rollfuzz.do "replace-value-twice"
    rollfuzz.do "replace" {values = ["new-value 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0} {
    rollfuzz.do "legalize-region" {index = 9}
    rollfuzz.do "create" {op = "rf.d", values = ["piece 0", "new-value 0"]}
    rollfuzz.do "create" {op = "rf.const", values = ["new 0", "scope 0", "operand 1", "operand 0"], index = 14}
    rollfuzz.do "replace-with-new" {on = "new 3", op = "rf.e", types = [i1, i32], values = ["new 0", "operand 0"]}
    rollfuzz.do "replace" {on = "other 0", values = ["new-value 3"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["operand 1", "new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8):
  %v1 = "rf.a"(%b1_1, %b1_0) : (i8, i1) -> (i1) loc("op1")
  %v2 = "rf.b"(%b1_0, %v1) <{state = 3}> : (i1, i1) -> (i8) loc("op2")
  "rf.br"()[^b2] : () -> () loc("op3")
^b2(%b2_0: i1, %b2_1: i1):
  "rf.br"(%v2)[^b3] : (i8) -> () loc("op4")
^b3(%b3_0: i1, %b3_1: i1):
  %v5 = "rf.a"(%b2_1, %b3_1) <{state = 2}> ({
  ^b4(%b4_0: i1):
    "rf.br"()[^b5, ^b6] : () -> () loc("op6")
  ^b5(%b5_0: i1, %b5_1: i8):
    "rf.ret"() : () -> () loc("op7")
  ^b6(%b6_0: i8, %b6_1: i1):
    "rf.br"()[^b7] : () -> () loc("op8")
  ^b7(%b7_0: i1):
    "rf.ret"() : () -> () loc("op9")
  }) : (i1, i1) -> (i8) loc("op5")
  "rf.br"()[^b8] : () -> () loc("op10")
^b8(%b8_0: i8, %b8_1: i8):
  "rf.ret"() : () -> () loc("op11")
}) : () -> () loc("op0")
