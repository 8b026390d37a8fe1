rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [index]}
  rollfuzz.converter {i8 = [i32], i32 = "fails"}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 0} {
    rollfuzz.do "create" {types = [index], values = ["new 3"]}
    rollfuzz.do "replace" {values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, recursive} {
    rollfuzz.do "replace-with-new" {on = "new 4", op = "rf.c", types = [index], values = ["operand 0"]}
    rollfuzz.do "replace-with-new" {on = "def 1", op = "rf.b", types = [i32], values = ["new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", state = 1, types = [index], values = ["new-value 0", "new 1"]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_0) : (i32) -> (index) loc("op1")
  %v2:2 = "rf.e"(%b1_0, %v1, %b1_0) <{state = 1}> : (i32, index, i32) -> (i32, i32) loc("op2")
  %v3 = "rf.a"(%b1_0, %b1_0) <{state = 1}> : (i32, i32) -> (i32) loc("op3")
  %v4 = "rf.a"(%v3) : (i32) -> (index) loc("op4")
  %v5 = "builtin.unrealized_conversion_cast"(%v3) : (i32) -> (i32) loc("op5")
  %v6:6 = "rf.e"(%v5, %v5, %v5) <{state = 1}> : (i32, i32, i32) -> (index, i32, index, index, i32, i32) loc("op6")
  %v7 = "builtin.unrealized_conversion_cast"(%v4) : (index) -> (index) loc("op7")
  %v8 = "rf.a"(%v3) <{state = 3}> : (i32) -> (i32) loc("op8")
  %v9 = "rf.b"(%v8) : (i32) -> (index) loc("op9")
}) : () -> () loc("op0")
