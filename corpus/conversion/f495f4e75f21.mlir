rollfuzz.case version 1 attributes {mode = "full", listener, keep_casts, label_casts, reconcile, no_sets, twin = "reuse", reuse = "aimed", pass_over = 18} {
  rollfuzz.converter {f32 = [index]}
  rollfuzz.fallback {dialect = "by-types", layered}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", benefit = 3, converter = 0, rehearse = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace" {values = ["new 1", "operand 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 4} {
    rollfuzz.do "convert-results"
    rollfuzz.do "merge-blocks" {values = ["operand 0"]}
    rollfuzz.do "convert" {op = "rf.e", fold = "constant-1"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "move-block" {index = 15}
    rollfuzz.do "modify-successor" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "builtin.unrealized_conversion_cast", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
  "rf.b"() {note = 1} : () -> () loc("op1")
  %v2:7 = "rf.b"() : () -> (i32, i32, i32, index, i32, index, f32) loc("op2")
  "rf.br"()[^b2] <{state = 2}> : () -> () loc("op3")
^b2(%b2_0: index):
  %v4 = "builtin.unrealized_conversion_cast"(%v2#3) : (index) -> (index) loc("op4")
  "rf.ret"() <{state = 1}> : () -> () loc("op5")
}) : () -> () loc("op0")
