rollfuzz.case version 1 attributes {mode = "analysis", folding = "never", no_sets, roots = 1440} {
  rollfuzz.converter {f32 = [index, f32], index = [f32]}
  rollfuzz.converter {index = []}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", when = 1, benefit = 3, converter = 1} {
    rollfuzz.do "create" {at = "def 2", op = "rf.e", types = [index, index], values = ["operand 0", "operand 4"]}
    rollfuzz.do "convert-moving-into-state" {op = "rf.c", index = 190}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i1], values = ["argument 6", "new-value 0"]}
    rollfuzz.do "convert-signature" {types = [index], values = ["operand 0"]}
    rollfuzz.do "create" {at = "inner 0", op = "rf.d", values = ["operand 3", "original 0"], index = 4}
    rollfuzz.do "forward" {index = 518}
  }
  rollfuzz.pattern attributes {root = "rf.d"} {
    rollfuzz.do "replace"
    rollfuzz.do "replace" {on = "other 1", values = ["new 3"]}
    rollfuzz.do "create" {op = "rf.c", types = [f32, index], values = ["argument 6"], index = 334}
    rollfuzz.do "modify-operands" {on = "parent 1", values = ["argument 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "convert-signature" {on = "other 5", types = [index], values = ["new 0", "operand 0"], index = 194}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 0, plain} {
    rollfuzz.do "replace-with-new" {on = "user 1", op = "rf.d", state = 3, types = [index]}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32, %b1_2: i1):
  %v1 = "rf.b"(%b1_0, %b1_0) : (f32, f32) -> (i1) loc("op1")
  %v2 = "rf.a"(%v1, %b1_0) ({
  ^b2(%b2_0: i64, %b2_1: f32):
  }) : (i1, f32) -> (f32) loc("op2")
  %v3:2 = "rf.a"(%v2) ({
  }) : (f32) -> (i1, i64) loc("op3")
  %v4:2 = "rf.a"(%v3#0) <{state = 1}> ({
  ^b3(%b3_0: f32):
    "rf.ret"() : () -> () loc("op5")
  }) : (i1) -> (i64, f32) loc("op4")
}) : () -> () loc("op0")
