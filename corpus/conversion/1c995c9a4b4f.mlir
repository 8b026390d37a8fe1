rollfuzz.case version 1 attributes {no_rollback, twin = "heap"} {
  rollfuzz.converter {index = [index, f32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "merge-blocks" {on = "parent 0", values = ["piece 2", "new 0", "new-value 2", "scope 1"]}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [index, i32], values = ["scope 0", "original 3", "operand 0", "original 1"]}
    rollfuzz.do "merge-blocks" {values = ["new 1", "argument 1"], index = 210}
    rollfuzz.do "convert" {op = "rf.c", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-region" {index = 20}
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.d", types = [index], values = ["operand 0", "operand 0", "scope 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["original 0", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.e", values = ["new-value 0"], index = 562}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "inline-region" {index = 76}
    rollfuzz.do "replace" {on = "def 0", values = ["scope 0", "new 3", "scope 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, rehearse = 3} {
    rollfuzz.do "modify-operands" {values = ["operand 0"]}
    rollfuzz.do "create" {op = "rf.e", types = [index], values = ["operand 2", "operand 1"]}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() ({
    %v2 = "rf.a"() ({
    ^b3(%b3_0: f32, %b3_1: index):
      %v3 = "rf.b"(%b3_1) : (index) -> (i64) loc("op3")
      "rf.br"()[^b4] : () -> () loc("op4")
    ^b4:
      "rf.ret"(%v3) : (i64) -> () loc("op5")
    }) : () -> (f32) loc("op2")
    "rf.ret"() : () -> () loc("op6")
  }) : () -> (index) loc("op1")
  "rf.a"() ({
  ^b5(%b5_0: index, %b5_1: index, %b5_2: index):
    %v8 = "rf.c"() ({
    ^b6(%b6_0: i32):
    }) : () -> (i32) loc("op8")
  }) : () -> () loc("op7")
  %v9 = "rf.e"(%v1) : (index) -> (index) loc("op9")
  "rf.br"()[^b7] <{state = 1}> : () -> () loc("op10")
^b7(%b7_0: f32):
  "rf.br"()[^b8] : () -> () loc("op11")
^b8(%b8_0: index):
  %v12 = "rf.b"(%b7_0, %v1) <{fold = "constant-1"}> : (f32, index) -> (index) loc("op12")
  %v13:2 = "rf.b"(%v12) ({
  ^b9(%b9_0: index):
    "rf.ret"() <{state = 3}> : () -> () loc("op14")
  }) : (index) -> (index, index) loc("op13")
  "rf.ret"() : () -> () loc("op15")
}) : () -> () loc("op0")
