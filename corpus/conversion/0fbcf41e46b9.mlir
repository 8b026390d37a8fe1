rollfuzz.case version 1 attributes {folding = "never", keep_casts, twin = "no-rollback"} {
  rollfuzz.converter {i1 = [], i8 = [i32], i64 = [i1]}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {plain} {
    rollfuzz.do "replace-with-new" {on = "def 6", op = "rf.e", fold = "constant-0", types = [i1, i1], values = ["new 0", "new 1"]}
    rollfuzz.do "create" {op = "rf.const", state = 1, fold = "constant-1", types = [i1], values = ["new 2", "new 1", "new 0", "operand 0"], index = 174}
    rollfuzz.do "modify-location" {fold = "operands", index = 329}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "modify-location" {state = 2, index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, plain} {
    rollfuzz.do "convert" {op = "rf.const"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 1} {
    rollfuzz.do "replace-multiple" {values = ["new 0", "new 1", "new 0", "operand 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1 = "rf.const"() : () -> (i1) loc("op1")
  %v2:8 = "rf.a"(%b1_0, %v1, %v1, %b1_0) : (i8, i1, i1, i8) -> (i32, i64, i64, i64, i32, i32, i64, i1) loc("op2")
  %v3:2 = "rf.c"(%b1_0, %v2#6, %v1) <{state = 3}> ({
  ^b2(%b2_0: i32):
    "rf.ret"() : () -> () loc("op4")
  }, {
  ^b3(%b3_0: i64, %b3_1: i1):
    "rf.ret"() : () -> () loc("op5")
  }) : (i8, i64, i1) -> (i1, i64) loc("op3")
  %v6 = "rf.b"(%v3#0) <{state = 3}> ({
  ^b4(%b4_0: i64, %b4_1: i8):
    "rf.br"()[^b5] : () -> () loc("op7")
  ^b5(%b5_0: i32):
    "rf.ret"() : () -> () loc("op8")
  }) : (i1) -> (i1) loc("op6")
  "rf.ret"(%v3#0) : (i1) -> () loc("op9")
}) : () -> () loc("op0")
