rollfuzz.case version 1 attributes {mode = "full", twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i8 = [i64, i64], i64 = [i8]}
  rollfuzz.converter {i8 = [i64], i64 = [i8, index], index = [index, i64, i64], keeps_odd}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, one_to_one, recursive, rehearse = 3} {
    rollfuzz.do "create" {at = "other 14", op = "builtin.unrealized_conversion_cast", values = ["new 3", "new 2"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1, generates = "rf.b"} {
    rollfuzz.do "convert-results"
    rollfuzz.do "replace-multiple" {on = "new 0", values = ["new 1", "original 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-op" {on = "inner 1"}
    rollfuzz.do "move-after" {on = "inner 0"}
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, one_to_one} {
    rollfuzz.do "clone"
    rollfuzz.do "modify-operands" {on = "new 0", state = 3, values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.c"(%b1_0, %b1_0) <{fold = "constant-0"}> : (i64, i64) -> (i64) loc("op1")
  %v2:5 = "rf.a"(%b1_0, %v1) <{state = 1}> ({
  ^b2(%b2_0: index):
  }) : (i64, i64) -> (index, i8, index, i64, index) loc("op2")
  "rf.a"(%v2#0) <{fold = "unbuildable"}> : (index) -> () loc("op3")
}) : () -> () loc("op0")
