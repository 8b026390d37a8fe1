rollfuzz.case version 1 attributes {listener} {
  rollfuzz.converter {i8 = [i32], i32 = [i8]}
  rollfuzz.converter {i8 = [i32, i32, i8], i32 = [index], index = [i32, i32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "erase" {on = "def 0"}
    rollfuzz.do "convert" {op = "rf.d", state = 1, index = 46}
    rollfuzz.do "modify-operands" {on = "other 1", values = ["new 4"]}
    rollfuzz.do "replace-uses"
    rollfuzz.do "create" {state = 1, types = [i8], values = ["operand 0", "argument 0", "original 0"]}
    rollfuzz.do "create" {op = "rf.e", values = ["new-value 3"], index = 24}
    rollfuzz.do "replace"
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, benefit = 2, converter = 0, recursive} {
    rollfuzz.do "convert" {op = "rf.d", index = 1}
    rollfuzz.do "remap" {values = ["new 2", "original 0", "operand 1", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8], values = ["new 4"]}
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i8, %b1_1: i32, %b1_2: i32, %b1_3: index):
  %v1 = "rf.a"(%b1_1) : (i32) -> (i32) loc("op1")
  %v2 = "rf.a"(%v1, %b1_0) <{state = 3}> : (i32, i8) -> (i32) loc("op2")
  %v3:2 = "rf.a"(%v1, %b1_2, %v2) : (i32, i32, i32) -> (index, index) loc("op3")
}) : () -> () loc("op0")
