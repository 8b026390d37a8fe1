rollfuzz.case version 1 attributes {mode = "full", listener, twin = "heap"} {
  rollfuzz.converter {f32 = [f32, f32], index = []}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "merge-blocks" {on = "parent 0", values = ["piece 2", "new 0", "new-value 2", "scope 1"]}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.e", types = [index, i32], values = ["scope 0", "original 3", "operand 0", "original 1"]}
    rollfuzz.do "merge-blocks" {values = ["new 1", "argument 1"], index = 210}
    rollfuzz.do "convert" {op = "rf.c", index = 4}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, rehearse = 5} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "create" {op = "rf.d", types = [i8, i8], values = ["scope 2"]}
    rollfuzz.do "move-before"
    rollfuzz.do "convert" {op = "rf.graph", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 4} {
    rollfuzz.do "legalize-region" {index = 20}
    rollfuzz.do "replace-with-new" {on = "inner 0", op = "rf.d", types = [index], values = ["operand 0", "operand 0", "scope 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["original 0", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "move-block"
    rollfuzz.do "modify-attribute" {on = "def 1", state = 2, index = 255, cancel}
    rollfuzz.do "erase-results" {on = "parent 2", index = 52}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0, generates = "rf.b", also_generates = "rf.d"} {
    rollfuzz.do "modify-properties" {on = "new 1", cancel}
    rollfuzz.do "create" {op = "rf.d", types = [i8, i8], values = ["scope 2"], index = 537}
    rollfuzz.do "clone" {at = "other 13"}
    rollfuzz.do "replace-with-new" {op = "rf.e"}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.d", types = [i8], values = ["new 1", "new 1"], index = 10}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.e", values = ["new-value 0"], index = 562}
  }
  rollfuzz.pattern {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: index):
  %v1 = "rf.a"(%b1_0) ({
    %v2 = "rf.a"() ({
    ^b3(%b3_0: f32, %b3_1: index):
      %v3 = "rf.b"(%b3_1) : (index) -> (i64) loc("op3")
      "rf.br"(%v3)[^b4] : (i64) -> () loc("op4")
    ^b4:
      "rf.ret"() : () -> () loc("op5")
    }) : () -> (f32) loc("op2")
    "rf.ret"() : () -> () loc("op6")
  }) : (index) -> (f32) loc("op1")
  "rf.a"(%b1_0, %b1_0, %b1_0) ({
  ^b5(%b5_0: index, %b5_1: index, %b5_2: index):
    %v8 = "rf.c"() ({
    ^b6(%b6_0: i32):
      "rf.ret"() <{state = 1}> : () -> () loc("op9")
    }) : () -> (i32) loc("op8")
  }) : (index, index, index) -> () loc("op7")
  "rf.br"(%b1_0)[^b7] <{state = 1}> : (index) -> () loc("op10")
^b7(%b7_0: f32):
  %v11 = "rf.e"(%b1_0) : (index) -> (i64) loc("op11")
  "rf.br"(%b7_0)[^b8] : (f32) -> () loc("op12")
^b8(%b8_0: index):
  %v13 = "rf.b"(%b7_0, %v1) <{fold = "constant-1"}> : (f32, f32) -> (index) loc("op13")
  %v14:2 = "rf.b"(%v13) ({
  ^b9(%b9_0: index):
    "rf.ret"() <{state = 3}> : () -> () loc("op15")
  }) : (index) -> (index, index) loc("op14")
  "rf.ret"() : () -> () loc("op16")
}) : () -> () loc("op0")
