rollfuzz.case version 1 attributes {mode = "analysis", reconcile, no_rollback, roots = 44555, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i1 = [i8, i1], i8 = "fails"}
  rollfuzz.converter {i8 = []}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "illegal", recursive = "without-note"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", converter = 1, rehearse = 1} {
    rollfuzz.do "flatten-region" {index = 10}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, rehearse = 3} {
    rollfuzz.do "convert" {op = "rf.e", index = 1}
    rollfuzz.do "convert" {op = "rf.d", state = 2, index = 117}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert" {op = "rf.b", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 4, plain} {
    rollfuzz.do "replace-multiple" {values = ["argument 3", "new 1", "new 0", "operand 3"]}
    rollfuzz.do "convert" {index = 624}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i1):
  "rf.d"(%b1_1, %b1_0) : (i1, i8) -> () loc("op1")
  "rf.func"() ({
  }) {function_type = () -> (i8, i1), note = 2, sym_name = "f"} : () -> () loc("op2")
  %v3:2 = "rf.b"(%b1_0) ({
  ^b2(%b2_0: i1, %b2_1: i8, %b2_2: i8):
    "rf.ret"() : () -> () loc("op4")
  }) : (i8) -> (i8, i8) loc("op3")
  "rf.c"(%v3#0, %b1_0, %v3#0, %v3#1, %b1_1, %v3#0) : (i8, i8, i8, i8, i1, i8) -> () loc("op5")
  "rf.func"() ({
  ^b3(%b3_0: i1):
    "rf.ret"() : () -> () loc("op7")
  }) {function_type = (i1) -> (), sym_name = "f"} : () -> () loc("op6")
  %v8 = "rf.a"(%v3#0) : (i8) -> (i1) loc("op8")
  "rf.func"() ({
  ^b4(%b4_0: i8, %b4_1: i8):
  }) {function_type = (i8, i8) -> (i1), note = 1, sym_name = "f"} : () -> () loc("op9")
  %v10 = "builtin.unrealized_conversion_cast"(%b1_0, %v3#0) : (i8, i8) -> (i8) loc("op10")
  "rf.ret"(%v8) : (i1) -> () loc("op11")
}) : () -> () loc("op0")
