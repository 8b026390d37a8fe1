rollfuzz.case version 1 attributes {listener, keep_casts, reconcile, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "replace" {on = "inner 0", values = ["new 1", "new-value 0", "operand 1"]}
    rollfuzz.do "merge-blocks" {values = ["new 1", "new 0"], index = 3}
    rollfuzz.do "convert-signature" {types = [index], values = ["operand 0", "scope 1"], index = 1}
    rollfuzz.do "replace" {values = ["operand 3", "new-value 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
    rollfuzz.do "convert-signature" {on = "other 11", types = [i1, i1, i1, i1, index], values = ["operand 1", "scope 3"], index = 387}
    rollfuzz.do "modify-attribute" {index = 311}
  }
  rollfuzz.pattern attributes {root = "rf.ret", plain, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "move-block" {on = "other 0", at = "parent 0"}
    rollfuzz.do "convert-signature" {types = [i1], values = ["operand 0"]}
    rollfuzz.do "convert" {op = "rf.d", index = 34, repeat = 4}
    rollfuzz.do "modify-properties" {cancel}
    rollfuzz.do "convert" {op = "rf.e", state = 1, index = 7}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1, rehearse = 1} {
    rollfuzz.do "replace" {values = ["original 3", "operand 1", "argument 0", "new 0"]}
  }
  rollfuzz.pattern attributes {converter = 0, pdl = "ranges"} {
    rollfuzz.do "replace" {on = "new 0", values = ["scope 0", "new 2"]}
    rollfuzz.do "convert" {op = "rf.c"}
    rollfuzz.do "convert" {op = "rf.b", state = 1, index = 2}
  }
}
"rf.top"() ({
^b1(%b1_0: i1):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0) <{state = 1}> ({
    %v2 = "rf.a"(%b1_0) ({
    ^b3(%b3_0: i32, %b3_1: i1, %b3_2: i64):
    }, {
    ^b4(%b4_0: i64, %b4_1: index):
      "rf.ret"(%b1_0) : (i1) -> () loc("op3")
    }) : (i1) -> (i32) loc("op2")
    "rf.ret"(%b1_0) : (i1) -> () loc("op4")
  }) : (i1, i1, i1) -> (i32) loc("op1")
  %v5 = "rf.d"(%b1_0, %b1_0) {note = 2} : (i1, i1) -> (i1) loc("op5")
  %v6:8 = "rf.b"(%b1_0) : (i1) -> (i64, index, index, i1, i32, index, i64, i32) loc("op6")
  %v7:4 = "rf.b"(%v6#0, %v6#3) ({
  ^b5(%b5_0: i64, %b5_1: index, %b5_2: i32, %b5_3: i32):
  }) {note = 3} : (i64, i1) -> (index, i1, i32, i1) loc("op7")
  %v8 = "rf.a"(%v7#2, %v7#3, %v7#0, %v7#0) <{state = 2}> : (i32, i1, index, index) -> (i1) loc("op8")
}) : () -> () loc("op0")
