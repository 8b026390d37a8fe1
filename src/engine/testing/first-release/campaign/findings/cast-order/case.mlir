rollfuzz.case version 1 attributes {mode = "full", reconcile, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i1 = [i32], i8 = [index], target = "missing"}
  rollfuzz.converter {i1 = [i32], i8 = [index], i32 = [index, index, i8], index = []}
  rollfuzz.converter {i8 = [i1, i1, i8], i32 = [i1]}
  rollfuzz.converter
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.const", converter = 1} {
    rollfuzz.do "move-block" {at = "def 2"}
    rollfuzz.do "replace" {on = "def 0", values = ["operand 0", "operand 6"]}
    rollfuzz.do "replace" {on = "user 0", values = ["original 0"]}
    rollfuzz.do "move-block" {on = "other 14", at = "def 0", index = 4}
    rollfuzz.do "replace-multiple" {values = ["operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i8, i8], values = ["new-value 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3, converter = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8, index], values = ["new 4"]}
    rollfuzz.do "erase" {on = "def 0"}
  }
  rollfuzz.pattern attributes {root = "rf.const"} {
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [i8], values = ["operand 0"]}
    rollfuzz.do "convert-region" {on = "inner 0", types = [i32, i8], values = ["new 0"], index = 74}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "convert-signature" {types = [i8, index], index = 22}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1], values = ["new 1"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0} {
    rollfuzz.do "create" {op = "rf.e", types = [i1, i32], values = ["scope 0", "new 0"], index = 2}
    rollfuzz.do "erase" {on = "parent 5"}
    rollfuzz.do "convert-region" {values = ["operand 1", "scope 2", "operand 1", "new 0"], index = 510}
    rollfuzz.do "convert-region" {types = [i8], values = ["operand 5"]}
    rollfuzz.do "modify-properties" {on = "new 2"}
    rollfuzz.do "move-block" {at = "other 3"}
    rollfuzz.do "convert"
    rollfuzz.do "modify-properties" {on = "new 0", state = 2}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i1):
  %v1 = "rf.const"() : () -> (index) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0, %b1_1) <{fold = "constant-1"}> {note = 2} : (i32, i32, i1) -> (index) loc("op2")
  %v3 = "rf.c"(%v2, %b1_0, %v2) <{state = 1}> {note = 3} : (index, i32, index) -> (i32) loc("op3")
  %v4 = "rf.c"(%v3) : (i32) -> (index) loc("op4")
  %v5 = "rf.e"(%v4) <{fold = "constant-1"}> : (index) -> (index) loc("op5")
  %v6:7 = "builtin.unrealized_conversion_cast"(%v5, %v1) : (index, index) -> (i32, i8, i1, i1, i32, i8, i32) loc("op6")
  %v7 = "rf.e"(%b1_1) : (i1) -> (i32) loc("op7")
  %v8 = "rf.b"(%v6#3, %v7) : (i1, i32) -> (i8) loc("op8")
  %v9 = "rf.a"(%v5) <{state = 1}> : (index) -> (i1) loc("op9")
  %v10 = "rf.c"(%v8, %v9) : (i8, i1) -> (i8) loc("op10")
  %v11 = "rf.e"(%v6#2, %v9) ({
  ^b2(%b2_0: i32, %b2_1: index, %b2_2: index, %b2_3: i8):
    "rf.ret"() : () -> () loc("op12")
  }) : (i1, i1) -> (i8) loc("op11")
  "rf.ret"() <{state = 2}> : () -> () loc("op13")
}) : () -> () loc("op0")
