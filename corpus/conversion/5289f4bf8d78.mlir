rollfuzz.case version 1 attributes {listener, twin = "no-rollback"} {
  rollfuzz.converter {i32 = [i64], i64 = [i32]}
  rollfuzz.legality "rf.c" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "replace" {on = "new 1", values = ["scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {at = "user 0", op = "rf.e", types = [i64], values = ["operand 4", "operand 0", "scope 0", "piece 1"]}
    rollfuzz.do "convert" {index = 24}
    rollfuzz.do "convert" {op = "rf.d", index = 2}
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 272}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "modify-attribute" {index = 1}
    rollfuzz.do "modify-location" {index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "legalize-region" {index = 3}
    rollfuzz.do "move-block" {at = "parent 0", state = 1}
    rollfuzz.do "create" {types = [i8, i32], values = ["scope 0", "scope 2", "operand 0", "operand 0"], index = 572}
    rollfuzz.do "create" {op = "rf.e", types = [i64, i32, i8, i64], values = ["argument 0"], index = 8}
    rollfuzz.do "replace" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 4} {
    rollfuzz.do "convert-signature" {types = [i8, i32], index = 23}
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["scope 0", "operand 0"], index = 1}
    rollfuzz.do "replace" {values = ["new 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64):
  %v1 = "rf.a"(%b1_0, %b1_0, %b1_0) ({
  ^b2(%b2_0: i32, %b2_1: i8, %b2_2: i64, %b2_3: i8):
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: i32, %b3_1: i8, %b3_2: i64):
    "rf.ret"() : () -> () loc("op3")
  }) : (i64, i64, i64) -> (i32) loc("op1")
  "rf.br"()[^b4] : () -> () loc("op4")
^b4(%b4_0: i8):
  %v5 = "rf.a"(%b4_0) <{state = 1}> : (i8) -> (i64) loc("op5")
  "rf.br"()[^b4] : () -> () loc("op6")
}) : () -> () loc("op0")
