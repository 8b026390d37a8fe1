rollfuzz.case version 1 attributes {listener, keep_casts} {
  rollfuzz.converter {i1 = [i8], i64 = [i1]}
  rollfuzz.converter
  rollfuzz.converter {i1 = [i64, i1, i8], i8 = [], i64 = [i8, i1]}
  rollfuzz.converter {i1 = [i64]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "create" {op = "rf.e", state = 1, fold = "operands", types = [i8, i8, i8, i64], values = ["new 0", "new-value 0"], index = 24}
    rollfuzz.do "inline-block" {on = "new 0", values = ["piece 1"]}
    rollfuzz.do "legalize-op" {on = "other 0"}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 2, rehearse = 0} {
    rollfuzz.do "modify-operands" {values = ["operand 0", "scope 0", "operand 1", "original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "erase" {on = "new 1"}
    rollfuzz.do "convert-signature" {types = [i1, i1], values = ["operand 0"], index = 23}
    rollfuzz.do "erase-block" {on = "new 1", state = 3, fold = "in-place"}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i64):
  "rf.a"(%b1_2, %b1_2) : (i64, i64) -> () loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_1) : (i1, i8) -> (i1) loc("op2")
  %v3:8 = "rf.b"(%b1_0, %b1_2) : (i1, i64) -> (i1, i1, i8, i64, i64, i8, i64, i64) loc("op3")
  %v4 = "rf.e"(%v3#0, %v3#0, %v3#2, %v3#0) <{fold = "unbuildable"}> : (i1, i1, i8, i1) -> (i64) loc("op4")
  %v5 = "rf.a"(%v4) <{fold = "constant-1", state = 3}> : (i64) -> (i8) loc("op5")
  %v6 = "builtin.unrealized_conversion_cast"(%v2, %v5) : (i1, i8) -> (i64) loc("op6")
  %v7 = "rf.a"(%v6, %v3#3) : (i64, i64) -> (i8) loc("op7")
  %v8 = "rf.a"(%v4, %v4) <{fold = "constant-1"}> {note = 1} : (i64, i64) -> (i64) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
