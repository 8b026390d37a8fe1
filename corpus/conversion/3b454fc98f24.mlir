rollfuzz.case version 1 attributes {listener, no_rollback} {
  rollfuzz.converter
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "by-types", veto_note}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types", veto_note}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "clone"
    rollfuzz.do "move-after" {on = "other 5"}
    rollfuzz.do "convert-signature" {values = ["new 1"], index = 321}
    rollfuzz.do "modify-location"
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 0} {
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "create-or-fold" {at = "def 0", op = "builtin.unrealized_conversion_cast", values = ["operand 0"]}
    rollfuzz.do "replace" {on = "new 1", values = ["new 1", "operand 3"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index, index], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i1, %b1_2: i32, %b1_3: i1):
  %v1 = "rf.b"(%b1_2, %b1_0) : (i32, i64) -> (i64) loc("op1")
  %v2 = "rf.a"(%v1, %v1) <{state = 3}> : (i64, i64) -> (i32) loc("op2")
  %v3 = "rf.a"(%b1_0, %b1_1, %b1_3, %b1_1) <{fold = "operands"}> {note = 3} : (i64, i1, i1, i1) -> (i32) loc("op3")
  %v4 = "rf.c"() ({
  ^b2(%b2_0: i32, %b2_1: i32):
    %v5 = "rf.b"(%v1) : (i64) -> (i1) loc("op5")
    "rf.c"(%b2_0, %v5, %v3) : (i32, i1, i32) -> () loc("op6")
    "rf.ret"() : () -> () loc("op7")
  }, {
  ^b3(%b3_0: i64, %b3_1: i64, %b3_2: i32):
    %v8 = "rf.b"(%b3_1) <{fold = "operands"}> ({
    ^b4(%b4_0: i64, %b4_1: i64, %b4_2: i1):
      "rf.ret"() : () -> () loc("op9")
    }, {
      "rf.ret"() : () -> () loc("op10")
    }) : (i64) -> (i32) loc("op8")
    "rf.ret"() : () -> () loc("op11")
  }) : () -> (i64) loc("op4")
  "rf.b"(%v2, %v4, %v3, %v2) ({
  ^b6(%b6_0: i64, %b6_1: i64, %b6_2: i1, %b6_3: i64):
    %v13 = "rf.e"(%b6_1, %b6_0, %v2, %v2, %b6_0) <{state = 3}> ({
    ^b7(%b7_0: i1):
    }, {
    }) : (i64, i64, i32, i32, i64) -> (i1) loc("op13")
    "rf.ret"() <{state = 3}> : () -> () loc("op14")
  }) : (i32, i64, i32, i32) -> () loc("op12")
  %v15 = "rf.a"(%b1_0, %v4, %b1_3, %v3) <{fold = "constant-1"}> : (i64, i64, i1, i32) -> (i1) loc("op15")
  %v16 = "rf.a"(%v4) : (i64) -> (i64) loc("op16")
}) : () -> () loc("op0")
