rollfuzz.case version 1 attributes {listener, keep_casts, no_rollback, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i1 = [i32, i1]}
  rollfuzz.converter {i1 = [i32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 1, rehearse = 1} {
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 3} {
    rollfuzz.do "convert-region" {on = "other 2", types = [f32, i1]}
    rollfuzz.do "move-before" {on = "other 1"}
    rollfuzz.do "modify-operands" {on = "user 1", values = ["argument 0", "new 3"]}
    rollfuzz.do "replace" {values = ["original 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {benefit = 3, converter = 0, pdl = "singles", rehearse = 1} {
    rollfuzz.do "modify-location" {on = "parent 2", index = 20, cancel}
    rollfuzz.do "convert-signature" {types = [i32], values = ["operand 2"], index = 43}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, plain, recursive} {
    rollfuzz.do "create" {at = "def 0", op = "rf.b", types = [index], values = ["scope 0"], index = 9}
    rollfuzz.do "replace" {on = "new 1", values = ["operand 2", "new-value 0", "argument 2"]}
    rollfuzz.do "modify-to-new-block" {on = "def 0", index = 17}
    rollfuzz.do "create-or-fold" {at = "other 7", op = "rf.d", state = 2, types = [i32], values = ["new-value 0"]}
    rollfuzz.do "modify-to-new-block" {on = "def 0", index = 17}
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "create" {op = "rf.e", types = [index, i64], values = ["argument 1"], index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "erase"
  }
}
"rf.top"() <{state = 1}> ({
^b1(%b1_0: i32, %b1_1: i32, %b1_2: i1):
  %v1 = "rf.b"(%b1_0) : (i32) -> (i1) loc("op1")
  %v2 = "rf.a"(%b1_2, %b1_0, %v1) : (i1, i32, i1) -> (i32) loc("op2")
  %v3 = "rf.d"(%v2, %v2) : (i32, i32) -> (i1) loc("op3")
  %v4 = "rf.graph"(%b1_1, %b1_1, %b1_0, %b1_2) <{state = 3}> ({
  ^b2(%b2_0: i32):
    %v5 = "rf.d"(%v3, %b2_0) <{state = 2}> : (i1, i32) -> (i32) loc("op5")
    %v6 = "rf.const"() : () -> (i32) loc("op6")
    %v7:2 = "rf.a"(%v5, %b2_0) : (i32, i32) -> (i32, i1) loc("op7")
    "rf.ret"() : () -> () loc("op8")
  }) : (i32, i32, i32, i1) -> (i1) loc("op4")
  %v9 = "rf.b"(%v3, %b1_0, %v4) : (i1, i32, i1) -> (i1) loc("op9")
}) : () -> () loc("op0")
