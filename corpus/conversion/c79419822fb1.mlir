rollfuzz.case version 1 attributes {mode = "full", keep_casts, no_rollback, no_sets, twin = "heap"} {
  rollfuzz.converter {index = [index, f32, index], style = "by-value"}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0} {
    rollfuzz.do "modify-operands" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "erase"
    rollfuzz.do "modify-attribute" {index = 11}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast", state = 1, fold = "operands"}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 1, recursive} {
    rollfuzz.do "legalize-region" {index = 17}
    rollfuzz.do "create" {op = "rf.d", types = [index, index], values = ["new 1", "scope 1"], index = 4}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.c", state = 1, types = [index], values = ["new-value 0", "operand 0"]}
    rollfuzz.do "replace" {on = "def 0", values = ["operand 2", "original 0"]}
    rollfuzz.do "convert-function" {index = 2}
    rollfuzz.do "modify-to-new-block" {index = 139}
    rollfuzz.do "modify-operands" {state = 3, fold = "in-place", values = ["scope 2", "original 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "modify-properties" {on = "new 4"}
    rollfuzz.do "create" {at = "def 4", op = "rf.b", fold = "in-place", types = [index], values = ["original 0", "piece 0"], index = 4}
    rollfuzz.do "convert-function" {index = 2}
    rollfuzz.do "create" {op = "rf.d", types = [index], values = ["operand 0", "operand 0"], index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: index, %b1_2: index, %b1_3: index):
  %v1 = "builtin.unrealized_conversion_cast"(%b1_1) : (index) -> (index) loc("op1")
  %v2 = "rf.a"(%v1, %b1_3, %b1_0) <{fold = "operands"}> {note = 3} : (index, index, f32) -> (f32) loc("op2")
  %v3 = "rf.b"(%b1_0, %b1_2) <{fold = "operands", state = 1}> ({
  ^b2(%b2_0: index, %b2_1: index):
    "rf.br"()[^b3] : () -> () loc("op4")
  ^b3(%b3_0: f32):
    "rf.ret"() : () -> () loc("op5")
  }, {
  ^b4(%b4_0: index):
    "rf.ret"() : () -> () loc("op6")
  }) : (f32, index) -> (index) loc("op3")
  %v7 = "rf.c"(%v2, %v2) ({
  ^b5(%b5_0: index, %b5_1: index, %b5_2: index):
  }) : (f32, f32) -> (index) loc("op7")
  "rf.ret"() <{state = 3}> : () -> () loc("op8")
}) : () -> () loc("op0")
