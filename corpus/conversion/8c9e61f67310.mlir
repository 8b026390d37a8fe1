rollfuzz.case version 1 attributes {folding = "after-patterns"} {
  rollfuzz.converter {i64 = [i64, i64, i8]}
  rollfuzz.converter {i8 = [i8, i64], i64 = [i64, i64, i64]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i8, i64], values = ["operand 2"]}
    rollfuzz.do "legalize-op"
    rollfuzz.do "modify-operands" {values = ["new 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0} {
    rollfuzz.do "create-block" {types = [i8], index = 1}
    rollfuzz.do "erase-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "merge-blocks" {values = ["new 0"], index = 15}
    rollfuzz.do "replace-multiple" {values = ["operand 1", "operand 1", "operand 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "forward" {index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-properties" {state = 1, cancel}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "create" {types = [i64], values = ["new-value 2"], index = 1}
    rollfuzz.do "remap" {values = ["argument 2", "operand 0"]}
    rollfuzz.do "create" {op = "rf.e", types = [i64]}
    rollfuzz.do "erase-block" {state = 3, index = 1}
    rollfuzz.do "replace-multiple" {values = ["argument 0", "operand 1"]}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i8):
  %v1 = "rf.e"(%b1_0, %b1_0, %b1_0, %b1_0) <{state = 3}> : (i8, i8, i8, i8) -> (i64) loc("op1")
  %v2 = "rf.e"(%v1) <{state = 1}> : (i64) -> (i64) loc("op2")
  %v3 = "rf.b"(%v2) : (i64) -> (i8) loc("op3")
  %v4 = "rf.b"(%b1_0, %b1_0) : (i8, i8) -> (i64) loc("op4")
  %v5 = "rf.b"(%v4, %v2, %v4) : (i64, i64, i64) -> (i64) loc("op5")
  "rf.b"(%v5) : (i64) -> () loc("op6")
  %v7:2 = "rf.a"(%v5, %v4, %v2) <{state = 3}> {note = 3} : (i64, i64, i64) -> (i64, i64) loc("op7")
  %v8 = "rf.a"(%v3) : (i8) -> (i8) loc("op8")
  "rf.ret"() <{state = 1}> : () -> () loc("op9")
}) : () -> () loc("op0")
