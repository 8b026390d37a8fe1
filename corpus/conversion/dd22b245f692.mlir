rollfuzz.case version 1 {
  rollfuzz.converter {i64 = [index]}
  rollfuzz.converter {i64 = []}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 5} {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [i64, i64], values = ["new 0", "new 0", "new 6"], index = 15}
    rollfuzz.do "create" {op = "rf.c", types = [index, i64, index, i64, i64], values = ["new-value 0"]}
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.d", types = [i64], values = ["operand 4"]}
    rollfuzz.do "erase-block" {on = "new 1", index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1, rehearse = 5} {
    rollfuzz.do "replace-with-new" {on = "user 4", op = "rf.e", types = [i64, index], values = ["new 6"]}
    rollfuzz.do "erase-block" {index = 7}
    rollfuzz.do "create" {op = "rf.e", index = 1}
    rollfuzz.do "modify-properties" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index, %b1_1: index, %b1_2: i64):
  %v1 = "rf.b"(%b1_1, %b1_0, %b1_0, %b1_2) <{state = 3}> : (index, index, index, i64) -> (i64) loc("op1")
  %v2 = "rf.a"(%v1, %b1_2) : (i64, i64) -> (index) loc("op2")
  %v3:2 = "rf.a"(%b1_1, %v1) : (index, i64) -> (i64, index) loc("op3")
  %v4 = "builtin.unrealized_conversion_cast"(%b1_2) : (i64) -> (index) loc("op4")
  %v5 = "rf.d"(%v1) : (i64) -> (i64) loc("op5")
  %v6 = "rf.b"() : () -> (index) loc("op6")
  %v7:5 = "rf.d"(%v6) <{state = 1}> {note = 3} : (index) -> (index, i64, i64, i64, i64) loc("op7")
  %v8:2 = "rf.b"(%v7#1, %b1_2) : (i64, i64) -> (i64, index) loc("op8")
  "rf.ret"() : () -> () loc("op9")
}) : () -> () loc("op0")
