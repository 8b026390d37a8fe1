rollfuzz.case version 1 attributes {folding = "never", detached, reconcile} {
  rollfuzz.converter {style = "sparse"}
  rollfuzz.converter {i1 = [i64], target = "fails"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state", veto_note}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, one_to_one} {
    rollfuzz.do "create" {types = [i1], values = ["piece 3"]}
    rollfuzz.do "convert-region" {types = [i64, i1], values = ["operand 0"], index = 47, repeat = 2}
    rollfuzz.do "replace" {on = "new 1", values = ["new 0", "operand 1", "operand 1"]}
    rollfuzz.do "replace" {values = ["new 0"]}
    rollfuzz.do "erase-block" {on = "parent 1", index = 365}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "new 0", state = 1, types = [i64], values = ["operand 2", "new 2"]}
    rollfuzz.do "erase"
    rollfuzz.do "convert" {op = "rf.e", index = 3}
    rollfuzz.do "remap" {values = ["scope 1", "new-value 1"]}
    rollfuzz.do "create" {op = "rf.e", values = ["new 0", "new 0", "operand 0", "scope 1"], index = 2}
    rollfuzz.do "replace" {values = ["operand 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, recursive, generates = "rf.c"} {
    rollfuzz.do "convert-function" {on = "def 0"}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "create" {at = "new 3", op = "builtin.unrealized_conversion_cast", values = ["operand 0", "operand 1"], index = 3}
    rollfuzz.do "modify-operands" {on = "other 7", values = ["scope 0", "new 1", "operand 1", "new 6"]}
    rollfuzz.do "modify-operands" {on = "new 2", state = 2, values = ["new 4", "new 2"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 1} {
    rollfuzz.do "replace-with-new" {on = "user 2", op = "rf.e", types = [i32], values = ["piece 1", "new-value 4"]}
    rollfuzz.do "replace" {on = "def 0", values = ["new 1"]}
    rollfuzz.do "erase" {on = "user 0"}
    rollfuzz.do "convert" {op = "rf.e", index = 8}
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i1, %b1_2: i1, %b1_3: i64, %b1_4: i32, %b1_5: i64, %b1_6: i1, %b1_7: i1):
  %v1 = "rf.b"(%b1_0, %b1_5) : (i1, i64) -> (i1) loc("op1")
  "rf.br"()[^b2, ^b3] : () -> () loc("op2")
^b2(%b2_0: i64, %b2_1: i1, %b2_2: i32):
  "rf.ret"() : () -> () loc("op3")
^b3(%b3_0: i64, %b3_1: i1, %b3_2: i64, %b3_3: i64):
  %v4 = "rf.graph"(%b1_6) ({
  ^b4(%b4_0: i32, %b4_1: i1, %b4_2: i32, %b4_3: i1):
    "rf.ret"() <{state = 3}> : () -> () loc("op5")
  }, {
  ^b5(%b5_0: i32):
    %v6 = "rf.c"(%b5_0, %b3_2) : (i32, i64) -> (i64) loc("op6")
    "rf.ret"() : () -> () loc("op7")
  }) {note = 1} : (i1) -> (i1) loc("op4")
  "rf.br"()[^b3] <{state = 3}> : () -> () loc("op8")
}) : () -> () loc("op0")
