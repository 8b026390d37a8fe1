rollfuzz.case version 1 attributes {mode = "analysis", keep_casts} {
  rollfuzz.converter {i1 = [i1, i1, index], i64 = [i64, index]}
  rollfuzz.converter {i1 = [], index = [i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "replace" {values = ["new 2", "new 0"]}
    rollfuzz.do "create" {at = "def 0", op = "rf.e", types = [i1, index], values = ["new 0"], index = 541}
    rollfuzz.do "move-block" {on = "new 3", index = 64}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 3} {
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.e", state = 3, fold = "constant-0", index = 600}
  }
  rollfuzz.pattern attributes {root = "rf.ret", plain, rehearse = 8} {
    rollfuzz.do "create-block" {on = "user 0", types = [index], index = 246}
    rollfuzz.do "modify-two" {on = "parent 0", at = "other 0", index = 2, cancel}
    rollfuzz.do "create" {op = "rf.e", types = [i1], values = ["operand 1"]}
    rollfuzz.do "replace-multiple" {on = "inner 0", values = ["operand 1", "new 1"]}
    rollfuzz.do "convert" {op = "rf.d", index = 4}
    rollfuzz.do "convert-region" {types = [i1], values = ["scope 0", "new 0"], index = 399}
    rollfuzz.do "convert" {op = "rf.c", fold = "constant-0", index = 2}
  }
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.c", fold = "unbuildable"}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 3, converter = 1, rehearse = 3} {
    rollfuzz.do "create-block" {on = "def 0", state = 3, fold = "constant-0", types = [i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 2} {
    rollfuzz.do "convert" {op = "rf.d", index = 2}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_0) ({
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: i1, %b3_1: i1, %b3_2: index, %b3_3: i1):
    "rf.br"()[^b4, ^b7] : () -> () loc("op3")
  ^b4(%b4_0: i1, %b4_1: index, %b4_2: index, %b4_3: i1):
    "rf.a"(%b4_0) ({
      "rf.br"()[^b6] : () -> () loc("op5")
    ^b6(%b6_0: i1, %b6_1: i1):
      "rf.ret"() : () -> () loc("op6")
    }) : (i1) -> () loc("op4")
    "rf.ret"() : () -> () loc("op7")
  ^b7(%b7_0: index):
    "rf.ret"() : () -> () loc("op8")
  }) : (index, index, index, index) -> (i1) loc("op1")
  "rf.ret"(%v1) : (i1) -> () loc("op9")
}) : () -> () loc("op0")
