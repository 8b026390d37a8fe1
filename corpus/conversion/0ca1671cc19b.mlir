rollfuzz.case version 1 attributes {folding = "never", twin = "no-rollback"} {
  rollfuzz.converter {f32 = [i32]}
  rollfuzz.converter {i32 = [i32, f32], index = [i32, index]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0} {
    rollfuzz.do "move-before" {at = "parent 1"}
    rollfuzz.do "modify-location" {on = "inner 0", index = 102}
    rollfuzz.do "erase"
    rollfuzz.do "create" {op = "rf.d", types = [index, i32], values = ["operand 0"]}
    rollfuzz.do "replace" {values = ["new 1", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 1, benefit = 4, plain} {
    rollfuzz.do "modify-attribute" {on = "new 6", index = 6, cancel}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "builtin.unrealized_conversion_cast", types = [i32], values = ["piece 3"]}
    rollfuzz.do "replace" {on = "new 1"}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 2, types = [f32]}
    rollfuzz.do "convert" {op = "rf.d", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 5} {
    rollfuzz.do "modify-location" {on = "other 1", index = 20}
    rollfuzz.do "convert-region" {values = ["operand 0", "new 0"]}
    rollfuzz.do "create" {at = "def 0", op = "rf.d", types = [i32], values = ["new 0"], index = 3}
    rollfuzz.do "create" {op = "rf.d", values = ["operand 0", "original 0", "operand 0"], index = 1}
    rollfuzz.do "fail"
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0} {
    rollfuzz.do "replace-uses" {values = ["operand 3", "operand 2", "piece 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32], values = ["new 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, generates = "rf.a"} {
    rollfuzz.do "create" {op = "rf.e", types = [f32], values = ["new-value 2", "new 1", "operand 0"], index = 155}
    rollfuzz.do "create" {op = "rf.graph", values = ["new-value 0"]}
    rollfuzz.do "convert-signature" {on = "other 1", types = [i32, f32], index = 4}
    rollfuzz.do "convert-signature" {on = "parent 0", types = [index], values = ["operand 0"], index = 17}
    rollfuzz.do "modify-operands" {values = ["operand 2", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "fail"
    rollfuzz.do "erase" {on = "def 0"}
    rollfuzz.do "modify-attribute" {index = 13}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1:5 = "rf.b"() : () -> (index, index, f32, i32, index) loc("op1")
  %v2:7 = "rf.b"(%v1#0) <{state = 1}> : (index) -> (f32, i32, i32, i32, index, f32, f32) loc("op2")
  %v3:2 = "rf.a"(%v2#0) : (f32) -> (index, i32) loc("op3")
  %v4:2 = "rf.e"(%v3#0, %v3#1, %v3#0) <{state = 2}> ({
  }) : (index, i32, index) -> (i32, index) loc("op4")
  %v5:2 = "rf.b"(%v1#3, %v2#3, %v2#2, %v2#0) : (i32, i32, i32, f32) -> (index, i32) loc("op5")
  "rf.ret"(%v4#0) : (i32) -> () loc("op6")
}) : () -> () loc("op0")
