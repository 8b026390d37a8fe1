rollfuzz.case version 1 attributes {misuse, twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i8, index], index = [i8]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "create" {op = "rf.d", types = [i8, index, i8, i8, i8, i8, i8, i8], values = ["scope 1"], index = 2}
    rollfuzz.do "convert-region" {on = "new 0", types = [i8], values = ["new 1"], index = 96}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i8, i8]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-signature" {on = "other 0", types = [i8], values = ["scope 2", "scope 0"], index = 64}
    rollfuzz.do "create" {op = "rf.e", types = [i8], values = ["scope 0"], index = 290}
    rollfuzz.do "flatten-region" {state = 3, index = 14}
    rollfuzz.do "convert" {op = "rf.d", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "create" {at = "parent 1", op = "rf.d", state = 3, values = ["piece 0", "new 2"]}
    rollfuzz.do "create" {op = "rf.c", types = [i64], index = 566}
    rollfuzz.do "merge-blocks" {values = ["new 4", "new 2"]}
    rollfuzz.do "create" {at = "new 0", op = "rf.b", fold = "in-place", types = [i8, i64], values = ["new 4", "scope 2"], index = 18}
    rollfuzz.do "create" {fold = "unbuildable", types = [i8, i8], values = ["operand 0", "new 0"], index = 19}
    rollfuzz.do "convert" {op = "rf.b", fold = "operands"}
    rollfuzz.do "convert" {op = "rf.const", state = 3, index = 55}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0, generates = "rf.b", rehearse = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 2}
    rollfuzz.do "create" {at = "inner 0", op = "rf.d", types = [i8], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, plain, rehearse = 4} {
    rollfuzz.do "convert" {op = "rf.b", index = 522}
    rollfuzz.do "modify-attribute" {cancel}
    rollfuzz.do "replace" {values = ["operand 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 3, converter = 0, rehearse = 0} {
    rollfuzz.do "modify-two"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "modify-location" {on = "parent 4", index = 2, cancel}
    rollfuzz.do "convert" {op = "rf.b"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
  "rf.br"()[^b2, ^b4, ^b5] : () -> () loc("op1")
^b2(%b2_0: i8):
  %v2:2 = "rf.b"(%b2_0, %b2_0, %b2_0, %b2_0) : (i8, i8, i8, i8) -> (i8, index) loc("op2")
  %v3 = "rf.a"(%v2#1) : (index) -> (i8) loc("op3")
  %v4:6 = "rf.a"(%v3, %v2#1) : (i8, index) -> (index, i8, index, index, index, i8) loc("op4")
  "rf.br"(%v4#4)[^b3] : (index) -> () loc("op5")
^b3(%b3_0: i8):
  "rf.br"()[^b3] <{state = 1}> : () -> () loc("op6")
^b4(%b4_0: index, %b4_1: i8, %b4_2: i8):
  %v7 = "rf.c"(%b4_1, %b4_0, %b4_0) : (i8, index, index) -> (i8) loc("op7")
  "rf.ret"() : () -> () loc("op8")
^b5(%b5_0: index, %b5_1: i64, %b5_2: i64):
  "rf.ret"() <{state = 1}> : () -> () loc("op9")
}) : () -> () loc("op0")
