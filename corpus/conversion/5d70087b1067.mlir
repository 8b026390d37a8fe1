rollfuzz.case version 1 attributes {mode = "full", listener, keep_casts, twin = "heap"} {
  rollfuzz.converter {i32 = [i64, i64, i32], i64 = [i32]}
  rollfuzz.converter {i32 = [i64], i64 = [i32], target = "missing"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.c"} {
    rollfuzz.do "move-after" {on = "new 5", at = "parent 0"}
    rollfuzz.do "convert-signature" {types = [i32, i64], values = ["operand 0"]}
    rollfuzz.do "modify-properties" {on = "parent 2", cancel}
    rollfuzz.do "create-block" {state = 1, types = [i64], index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert-region" {on = "user 0", types = [i32, i64], values = ["piece 0", "operand 1", "scope 0"], index = 324}
    rollfuzz.do "create" {at = "new 2", op = "rf.e", types = [i32], values = ["scope 1"], index = 264}
    rollfuzz.do "inline-block" {on = "new 1", values = ["new 0"]}
    rollfuzz.do "replace" {values = ["piece 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", recursive, generates = "rf.e", rehearse = 0} {
    rollfuzz.do "replace-op-uses" {values = ["scope 0", "original 1"]}
    rollfuzz.do "move-before" {at = "new 0"}
    rollfuzz.do "convert-signature" {on = "parent 0", types = [i32], values = ["scope 0"], index = 1}
    rollfuzz.do "fail"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "rf.c", values = ["new-value 0", "operand 0", "argument 0", "scope 0"]}
    rollfuzz.do "legalize-op" {on = "def 0"}
    rollfuzz.do "modify-attribute" {on = "new 1"}
    rollfuzz.do "replace-multiple" {on = "user 3", values = ["operand 1", "operand 0", "operand 0"]}
    rollfuzz.do "convert-moving-into-state" {op = "rf.d"}
    rollfuzz.do "move-before" {on = "other 0", at = "inner 1"}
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
