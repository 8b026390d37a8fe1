rollfuzz.case version 1 attributes {listener, detached} {
  rollfuzz.converter {i8 = [i8, i8]}
  rollfuzz.converter {i8 = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", generates = "rf.b"} {
    rollfuzz.do "convert-signature" {on = "def 1", types = [i8, i8], values = ["new 0"], index = 521}
    rollfuzz.do "create" {op = "rf.c", values = ["operand 1", "piece 0"], index = 3}
    rollfuzz.do "convert" {op = "rf.e", index = 1}
  }
  rollfuzz.pattern {
    rollfuzz.do "create" {at = "def 1", types = [i8, i8], values = ["new-value 2", "original 0"], index = 614}
    rollfuzz.do "replace" {on = "parent 0", values = ["new 0"]}
    rollfuzz.do "modify-attribute" {index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "remap" {at = "user 0"}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8, i8, i8, i8, i8, i8, i8], values = ["new-value 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "create" {at = "new 0", op = "rf.d", state = 2, types = [i8, i8], values = ["scope 1"], index = 486}
    rollfuzz.do "convert-signature" {types = [i8], values = ["new 0"], index = 8}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.c", state = 1, values = ["new 1"]}
    rollfuzz.do "replace-with-new" {on = "inner 3", op = "rf.e", types = [i8], values = ["operand 3", "scope 0"]}
    rollfuzz.do "modify-operands" {values = ["operand 1"]}
    rollfuzz.do "replace" {values = ["piece 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1 = "rf.a"(%b1_1, %b1_1, %b1_1) ({
  ^b2(%b2_0: i8):
    %v2 = "rf.c"(%b1_0) ({
    ^b3(%b3_0: i8, %b3_1: i8):
    }) : (i8) -> (i8) loc("op2")
  }) : (i8, i8, i8) -> (i8) loc("op1")
  %v3 = "rf.d"(%b1_1, %b1_0, %b1_0) : (i8, i8, i8) -> (i8) loc("op3")
  %v4 = "rf.b"(%b1_1) : (i8) -> (i8) loc("op4")
}) : () -> () loc("op0")
