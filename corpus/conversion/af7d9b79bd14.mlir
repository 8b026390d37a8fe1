rollfuzz.case version 1 attributes {folding = "after-patterns", listener, reconcile, twin = "skipped"} {
  rollfuzz.converter
  rollfuzz.converter {index = [i64, index]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "by-types"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i64], values = ["piece 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 3, converter = 0} {
    rollfuzz.do "create-block" {on = "parent 0", types = [index, i8, i8, i64, index, i8], index = 20}
    rollfuzz.do "merge-blocks" {on = "inner 1", values = ["scope 3", "operand 0"]}
    rollfuzz.do "remap" {at = "def 0", values = ["new 1", "operand 0"]}
    rollfuzz.do "create" {op = "rf.e", state = 2, types = [index, i32], values = ["argument 1"]}
    rollfuzz.do "modify-to-new-block" {on = "inner 3", cancel}
    rollfuzz.do "create-block" {on = "new 0", types = [index]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3, plain, recursive, generates = "rf.c", also_generates = "rf.e", rehearse = 3} {
    rollfuzz.do "create" {at = "other 6", op = "rf.e", fold = "constant-0", types = [i8], values = ["argument 1"], index = 93}
    rollfuzz.do "modify-properties" {fold = "operands"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0} {
    rollfuzz.do "inline-block" {on = "user 0", at = "new 1", values = ["original 0", "original 0", "scope 0", "new-value 0"]}
    rollfuzz.do "move-block" {index = 2}
    rollfuzz.do "replace-with-new" {op = "rf.c", state = 1, types = [index, i64], values = ["argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain, generates = "rf.d", also_generates = "rf.b", rehearse = 4} {
    rollfuzz.do "create" {at = "user 4", op = "rf.d", fold = "unbuildable"}
    rollfuzz.do "modify-attribute" {index = 8}
    rollfuzz.do "modify-attribute" {index = 8}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create-or-fold" {op = "rf.d", state = 1, types = [i1], values = ["new 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 1, generates = "rf.c", also_generates = "rf.c", rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.d", state = 1, index = 146}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index], values = ["new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "replace-with-new" {on = "user 0", op = "rf.e", types = [i64, i8, i64, i32, i32, i8], values = ["new 1"]}
    rollfuzz.do "modify-two" {on = "new 4", at = "new 4", fold = "in-place", index = 3}
    rollfuzz.do "replace-with-new" {on = "other 5", op = "rf.d", values = ["new 2", "operand 2"]}
    rollfuzz.do "create-with-builder-block" {op = "rf.e"}
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{fold = "in-place", state = 3}> ({
^b1(%b1_0: index):
  "rf.a"(%b1_0, %b1_0) : (index, index) -> () loc("op1")
  %v2 = "rf.b"(%b1_0) <{fold = "operands"}> : (index) -> (index) loc("op2")
  %v3 = "builtin.unrealized_conversion_cast"(%b1_0, %v2) : (index, index) -> (i8) loc("op3")
  %v4 = "builtin.unrealized_conversion_cast"(%v3, %v3) : (i8, i8) -> (i64) loc("op4")
  %v5 = "rf.b"() <{fold = "operands"}> : () -> (i64) loc("op5")
  "rf.br"()[^b2, ^b4] : () -> () loc("op6")
^b2(%b2_0: index, %b2_1: i32):
  %v7 = "rf.b"(%b2_0, %v5, %v5, %b2_0) <{state = 3}> : (index, i64, i64, index) -> (i64) loc("op7")
  %v8 = "rf.b"(%v7) <{fold = "in-place", state = 2}> : (i64) -> (index) loc("op8")
  "rf.br"()[^b3] : () -> () loc("op9")
^b3(%b3_0: i32, %b3_1: i32):
  %v10 = "rf.b"(%b2_1) : (i32) -> (i8) loc("op10")
  "rf.ret"() : () -> () loc("op11")
^b4(%b4_0: i32, %b4_1: i32, %b4_2: i32, %b4_3: i8):
  "rf.ret"() : () -> () loc("op12")
}) : () -> () loc("op0")
