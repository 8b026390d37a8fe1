rollfuzz.case version 1 attributes {listener, no_rollback, twin = "heap"} {
  rollfuzz.converter {index = [i64], style = "sparse", keeps_odd}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace-with-new" {on = "user 3", op = "rf.d", types = [index, i64], values = ["original 2"]}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [index, i64], values = ["new 1"], index = 89}
    rollfuzz.do "create" {at = "def 0", op = "rf.c", state = 3, types = [i64], values = ["new 1", "operand 2"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["scope 0", "original 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 0} {
    rollfuzz.do "replace" {on = "parent 1", values = ["argument 0", "scope 3"]}
    rollfuzz.do "replace" {values = ["new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "convert-signature" {on = "inner 1", types = [index, index], values = ["argument 0", "argument 0"]}
    rollfuzz.do "create" {at = "def 0", op = "rf.c", types = [i64, index], values = ["new 0", "new 0", "operand 6"], index = 4}
    rollfuzz.do "create" {at = "other 14", values = ["operand 0"], index = 2}
    rollfuzz.do "move-block" {on = "new 0", index = 17}
    rollfuzz.do "create" {op = "rf.c", state = 3, types = [index, i64], values = ["new 1"], index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index, index], values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.c", state = 2, types = [index]}
  }
  rollfuzz.pattern attributes {converter = 0, one_to_one, asks, rehearse = 2} {
    rollfuzz.do "replace-with-new" {on = "parent 0", state = 3, values = ["new 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index, index], values = ["scope 3", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 4, converter = 0} {
    rollfuzz.do "create" {at = "user 4", op = "rf.b", state = 1, types = [index, index], values = ["scope 0"], index = 272}
    rollfuzz.do "replace" {values = ["scope 1", "new-value 1", "new 1", "piece 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.graph"() ({
  ^b2(%b2_0: index):
    %v2 = "rf.a"(%b2_0, %b2_0, %b2_0, %v12) <{state = 1}> ({
    ^b3(%b3_0: index, %b3_1: index):
      "rf.d"(%b2_0, %b3_1) <{state = 3}> : (index, index) -> () loc("op3")
      "rf.ret"(%b3_0) : (index) -> () loc("op4")
    }, {
    ^b4(%b4_0: i64, %b4_1: index, %b4_2: index, %b4_3: index):
      "rf.graph"(%b4_1) ({
      ^b5(%b5_0: index):
        %v6 = "rf.b"(%b5_0, %b5_0) <{state = 2}> : (index, index) -> (index) loc("op6")
        "rf.ret"() : () -> () loc("op7")
      }) : (index) -> () loc("op5")
      %v8 = "rf.b"(%b2_0, %b4_1, %b4_1) ({
      ^b6(%b6_0: i64, %b6_1: index):
        "rf.ret"() : () -> () loc("op9")
      }) : (index, index, index) -> (index) loc("op8")
      %v10 = "rf.graph"(%v8) ({
      }) : (index) -> (index) loc("op10")
      "rf.c"(%v10) : (index) -> () loc("op11")
    }) : (index, index, index, index) -> (i64) loc("op2")
    %v12 = "rf.a"(%b2_0) ({
    ^b7(%b7_0: index, %b7_1: index, %b7_2: index):
      "rf.ret"() : () -> () loc("op13")
    }, {
    ^b8(%b8_0: index, %b8_1: index, %b8_2: index):
      "rf.ret"() : () -> () loc("op14")
    }) : (index) -> (index) loc("op12")
    "rf.ret"() <{state = 2}> : () -> () loc("op15")
  }) : () -> (i64) loc("op1")
  %v16:8 = "rf.d"(%v1, %v1) <{state = 1}> : (i64, i64) -> (index, index, index, index, index, i64, index, index) loc("op16")
  %v17 = "rf.d"(%v16#2, %v16#5, %v16#2, %v16#0) : (index, i64, index, index) -> (index) loc("op17")
  "rf.c"(%v1, %v17) <{state = 3}> : (i64, index) -> () loc("op18")
  %v19 = "rf.c"() ({
  ^b9(%b9_0: index):
    "rf.ret"(%v16#0) : (index) -> () loc("op20")
  }, {
  ^b10(%b10_0: index, %b10_1: index):
    "rf.ret"() : () -> () loc("op21")
  }) : () -> (index) loc("op19")
  "rf.ret"() : () -> () loc("op22")
}) : () -> () loc("op0")
