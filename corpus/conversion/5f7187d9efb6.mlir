rollfuzz.case version 1 attributes {mode = "full", label_casts} {
  rollfuzz.converter {i64 = [i1]}
  rollfuzz.converter {i64 = [i1, i1]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 3} {
    rollfuzz.do "erase-results"
    rollfuzz.do "create" {op = "rf.graph", state = 2, types = [i64], values = ["operand 1"], index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.b"} {
    rollfuzz.do "modify-attribute" {index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 5} {
    rollfuzz.do "create" {op = "rf.d", state = 3, index = 319}
    rollfuzz.do "create" {op = "rf.d", types = [i64, f32], values = ["operand 1", "scope 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [i1], values = ["new 1"]}
    rollfuzz.do "convert-region" {on = "inner 5", types = [i64, f32], values = ["operand 0", "operand 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 3, plain} {
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["new 0"], index = 512}
    rollfuzz.do "inline-block" {on = "parent 0", values = ["scope 0", "operand 4", "piece 2", "new 4"], index = 1}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i64], values = ["original 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, rehearse = 5} {
    rollfuzz.do "inline-block" {on = "new 2", at = "parent 1", values = ["original 1", "argument 0", "scope 1"], index = 419}
    rollfuzz.do "replace-with-new" {on = "def 1", op = "rf.d", state = 1, types = [i8], values = ["new 1"]}
    rollfuzz.do "merge-blocks" {on = "parent 2", values = ["new 0"], index = 110}
    rollfuzz.do "inline-block" {on = "other 0", values = ["operand 0"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i8, i1]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "create" {at = "inner 0", op = "rf.b", types = [i64, i64], index = 551}
    rollfuzz.do "modify-attribute" {state = 3}
    rollfuzz.do "modify-two" {at = "inner 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "forward" {index = 19}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain, rehearse = 3} {
    rollfuzz.do "replace" {values = ["new 0", "new 0"]}
    rollfuzz.do "remap" {values = ["new 0"]}
    rollfuzz.do "convert-signature" {on = "inner 1", types = [i1], values = ["piece 0"], index = 1}
    rollfuzz.do "create" {at = "inner 0", op = "rf.d", state = 1, types = [i1], values = ["operand 0", "new-value 1"], index = 216}
    rollfuzz.do "replace-with-new" {on = "parent 0", op = "rf.d", types = [i1, i1]}
    rollfuzz.do "merge-blocks" {on = "new 0", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.graph", converter = 0} {
    rollfuzz.do "modify-attribute" {on = "inner 0", index = 532}
    rollfuzz.do "legalize-op"
    rollfuzz.do "fail"
    rollfuzz.do "erase-results"
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: f32, %b1_2: i1, %b1_3: i64):
  "rf.b"(%b1_0) {note = 1} : (i1) -> () loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: i64, %b2_1: i64, %b2_2: i64, %b2_3: i1):
  "rf.br"()[^b3] : () -> () loc("op3")
^b3:
  %v4 = "rf.a"(%b2_0, %b2_0, %b2_0, %b1_0) : (i64, i64, i64, i1) -> (i64) loc("op4")
  %v5 = "rf.a"(%b1_3) ({
  ^b4(%b4_0: i64, %b4_1: i1):
  }, {
  ^b5(%b5_0: i1):
  }) : (i64) -> (f32) loc("op5")
  "rf.ret"() <{state = 2}> : () -> () loc("op6")
}) : () -> () loc("op0")
