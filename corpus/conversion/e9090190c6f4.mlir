rollfuzz.case version 1 attributes {mode = "full", folding = "after-patterns", listener, keep_casts, reconcile, twin = "heap"} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [i8, index], index = [i8, i8], style = "sparse"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.d"} {
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, generates = "rf.e"} {
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "erase-block"
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, benefit = 2, converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i8], values = ["new 0"], index = 22}
    rollfuzz.do "convert" {index = 3}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 1} {
    rollfuzz.do "move-block" {on = "def 1", index = 16}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", index = 546}
    rollfuzz.do "convert" {op = "rf.d", index = 103}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, generates = "rf.d", rehearse = 3} {
    rollfuzz.do "remap" {at = "other 13", values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [i8, i8], values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, recursive, generates = "rf.d"} {
    rollfuzz.do "convert" {op = "rf.e", index = 610}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: index):
  %v1:2 = "rf.b"(%b1_0, %b1_0) : (i8, i8) -> (i8, i8) loc("op1")
  %v2:6 = "rf.b"(%b1_0, %b1_0, %v1#1) <{state = 3}> : (i8, i8, i8) -> (index, index, index, index, index, i8) loc("op2")
  %v3 = "rf.a"(%v2#5) <{state = 1}> : (i8) -> (index) loc("op3")
  %v4 = "rf.a"(%v2#0) : (index) -> (i8) loc("op4")
  %v5:2 = "rf.e"(%v4) <{state = 1}> ({
  ^b2(%b2_0: index):
    %v6 = "rf.a"(%b2_0, %v2#4) <{state = 2}> : (index, index) -> (i8) loc("op6")
    %v7:2 = "builtin.unrealized_conversion_cast"(%v6) : (i8) -> (index, i8) loc("op7")
    "rf.ret"() : () -> () loc("op8")
  }) : (i8) -> (i8, i8) loc("op5")
  "rf.b"(%v2#5, %v5#0) <{state = 3}> ({
  ^b3(%b3_0: i8, %b3_1: index):
  }) : (i8, i8) -> () loc("op9")
}) : () -> () loc("op0")
