rollfuzz.case version 1 attributes {reconcile} {
  rollfuzz.converter {i1 = "fails", i64 = [i1, i64, f32], f32 = [i64, i1, f32]}
  rollfuzz.converter {i1 = "fails", f32 = [f32, f32]}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "builtin.unrealized_conversion_cast", fold = "unbuildable", types = [i64], values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 4, converter = 0, rehearse = 5} {
    rollfuzz.do "inline-block" {on = "def 0", values = ["scope 0"]}
    rollfuzz.do "replace" {on = "def 5", values = ["new 3"]}
    rollfuzz.do "inline-block" {on = "parent 1", values = ["new 0"], index = 3}
    rollfuzz.do "convert" {op = "rf.d", state = 3, fold = "operands"}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, plain, recursive} {
    rollfuzz.do "create" {op = "rf.c", state = 3, types = [f32], values = ["operand 0", "new 0"], index = 492}
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
    rollfuzz.do "create" {types = [i64], values = ["new 0"], index = 12}
    rollfuzz.do "convert" {op = "rf.d", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain} {
    rollfuzz.do "convert" {op = "rf.d", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 382}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0) {note = 1} : (f32, f32, f32, f32) -> (i64) loc("op1")
  %v2 = "rf.b"(%b1_0, %b1_0, %b1_0, %b1_0, %v1) : (f32, f32, f32, f32, i64) -> (i64) loc("op2")
  %v3 = "rf.d"(%b1_0) : (f32) -> (f32) loc("op3")
  %v4 = "builtin.unrealized_conversion_cast"(%v2, %v3, %v3) : (i64, f32, f32) -> (i64) loc("op4")
  %v5:2 = "rf.a"(%b1_0, %v3) <{fold = "constant-1"}> : (f32, f32) -> (f32, i1) loc("op5")
  %v6 = "builtin.unrealized_conversion_cast"(%v5#0, %v5#0, %v4) : (f32, f32, i64) -> (f32) loc("op6")
  %v7 = "rf.d"(%v5#0) <{fold = "unbuildable"}> : (f32) -> (i1) loc("op7")
  "rf.br"()[^b2] : () -> () loc("op8")
^b2(%b2_0: i1):
  %v9 = "rf.b"(%b1_0) <{fold = "operands"}> : (f32) -> (i1) loc("op9")
  %v10 = "rf.b"(%b2_0, %v7, %b2_0) : (i1, i1, i1) -> (f32) loc("op10")
  "rf.func"() <{fold = "unbuildable"}> ({
  ^b3(%b3_0: f32, %b3_1: i64, %b3_2: i1):
    "rf.ret"() <{state = 2}> : () -> () loc("op12")
  }) {function_type = (f32, i64, i1) -> (), sym_name = "f"} : () -> () loc("op11")
  "rf.ret"() : () -> () loc("op13")
}) : () -> () loc("op0")
