rollfuzz.case version 1 attributes {reconcile, misuse} {
  rollfuzz.converter {i8 = [], i32 = [i64], source = "missing"}
  rollfuzz.converter {index = [index, index], source = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, generates = "rf.d"} {
    rollfuzz.do "flatten-region"
    rollfuzz.do "replace-multiple"
    rollfuzz.do "replace" {values = ["new 1", "operand 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, benefit = 2, converter = 0} {
    rollfuzz.do "modify-successor" {state = 2, index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1} {
    rollfuzz.do "convert-results"
    rollfuzz.do "create-op-in-erased"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, generates = "rf.e", rehearse = 7} {
    rollfuzz.do "clone" {at = "user 1"}
    rollfuzz.do "modify-properties"
    rollfuzz.do "modify-successor" {on = "inner 0", index = 3}
    rollfuzz.do "convert-signature" {on = "other 0", types = [i32], values = ["original 0"], index = 24}
    rollfuzz.do "erase-results" {on = "other 1", index = 19}
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "modify-attribute" {fold = "unbuildable", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, generates = "rf.d"} {
    rollfuzz.do "convert-region" {types = [i32], values = ["operand 1"], index = 6}
    rollfuzz.do "modify-location" {on = "other 1", index = 15}
    rollfuzz.do "clone" {on = "parent 1", at = "def 1"}
    rollfuzz.do "modify-location" {index = 388}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, generates = "rf.b", rehearse = 5} {
    rollfuzz.do "create" {op = "rf.e", types = [f32, i8], index = 5}
    rollfuzz.do "remap" {values = ["scope 2"]}
    rollfuzz.do "create" {types = [f32, i32], values = ["new 1", "operand 0", "new 0"], index = 24}
    rollfuzz.do "legalize-op"
    rollfuzz.do "clone"
    rollfuzz.do "convert" {op = "rf.c", fold = "unbuildable", index = 4}
  }
}
"rf.top"() ({
  %v1:2 = "rf.a"() ({
  ^b2(%b2_0: i8):
    %v2 = "rf.b"(%b2_0) <{fold = "operands"}> ({
    ^b3(%b3_0: i8):
      "rf.br"()[^b4, ^b5] <{state = 1}> : () -> () loc("op3")
    ^b4(%b4_0: i32):
      "rf.ret"() : () -> () loc("op4")
    ^b5(%b5_0: i32):
      "rf.br"()[^b6] : () -> () loc("op5")
    ^b6(%b6_0: i8, %b6_1: i32, %b6_2: i32):
      "rf.ret"() <{state = 2}> : () -> () loc("op6")
    }) : (i8) -> (i8) loc("op2")
  }) : () -> (i32, i32) loc("op1")
  "rf.a"(%v1#1) : (i32) -> () loc("op7")
}) : () -> () loc("op0")
