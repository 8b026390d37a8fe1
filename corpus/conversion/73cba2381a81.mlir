rollfuzz.case version 1 attributes {detached, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, rehearse = 3} {
    rollfuzz.do "inline-block" {values = ["operand 0", "operand 1", "new 0"], index = 15}
    rollfuzz.do "modify-to-new-op" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 6} {
    rollfuzz.do "create-block" {on = "user 0", types = [i64]}
    rollfuzz.do "flatten-region" {index = 8}
    rollfuzz.do "modify-to-new-op" {on = "parent 3", op = "rf.d", state = 2, types = [i32, i64]}
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.e", index = 565}
  }
  rollfuzz.pattern attributes {rehearse = 6} {
    rollfuzz.do "create" {at = "other 0", op = "rf.d", types = [index], index = 4}
    rollfuzz.do "reinsert"
    rollfuzz.do "modify-to-new-block" {on = "other 1"}
    rollfuzz.do "replace-multiple" {on = "parent 0", values = ["argument 0", "operand 0"]}
    rollfuzz.do "flatten-region" {index = 1}
    rollfuzz.do "inline-block" {on = "new 0", values = ["operand 0"], index = 305}
    rollfuzz.do "modify-two" {at = "parent 2", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.d", plain, rehearse = 6} {
    rollfuzz.do "replace" {values = ["argument 0"]}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i32], values = ["new 0", "operand 1", "new 4"], index = 56}
    rollfuzz.do "modify-operands" {state = 2, values = ["operand 0"]}
    rollfuzz.do "modify-attribute" {on = "parent 1", index = 2}
    rollfuzz.do "modify-properties"
  }
}
"rf.top"() <{state = 3}> ({
  %v1 = "rf.e"() ({
    %v2 = "rf.a"() ({
    ^b3(%b3_0: i32, %b3_1: i64, %b3_2: i64):
      %v3 = "rf.const"() : () -> (i32) loc("op3")
    }, {
    ^b4(%b4_0: i32):
      "rf.ret"(%b4_0) <{state = 3}> : (i32) -> () loc("op4")
    }) : () -> (i32) loc("op2")
  }) : () -> (i32) loc("op1")
  "rf.a"(%v1) : (i32) -> () loc("op5")
  "rf.br"()[^b5] : () -> () loc("op6")
^b5(%b5_0: i64, %b5_1: i64):
  "rf.br"()[^b5] : () -> () loc("op7")
}) : () -> () loc("op0")
