rollfuzz.case version 1 attributes {detached, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {f32 = [], keeps_odd}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "replace-with-new" {on = "parent 1", op = "rf.d", types = [i32], values = ["new 0", "operand 1"]}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "replace" {values = ["new 2", "new 0"]}
  }
  rollfuzz.pattern attributes {when = 2, converter = 0} {
    rollfuzz.do "convert" {op = "rf.d", index = 4}
    rollfuzz.do "wrap-argument" {op = "rf.b", index = 251}
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", state = 2, fold = "in-place", types = [f32], values = ["operand 1", "new 0"]}
    rollfuzz.do "replace" {on = "user 2", values = ["operand 4"]}
    rollfuzz.do "modify-successor" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "replace" {on = "parent 0", values = ["new 0"]}
    rollfuzz.do "modify-properties" {on = "user 0", fold = "constant-0"}
    rollfuzz.do "convert" {fold = "in-place"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "modify-properties" {on = "new 0"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0, rehearse = 2} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i32, %b1_2: index):
  "rf.func"() <{fold = "constant-1"}> ({
  ^b2(%b2_0: f32):
    "rf.ret"() : () -> () loc("op2")
  }) {function_type = (f32) -> (f32), sym_name = "f"} : () -> () loc("op1")
  %v3 = "rf.b"(%b1_0, %b1_0, %b1_1) <{fold = "in-place"}> ({
  ^b3(%b3_0: i32):
    "rf.ret"() : () -> () loc("op4")
  }) : (f32, f32, i32) -> (index) loc("op3")
  %v5 = "rf.b"(%b1_0) <{state = 3}> : (f32) -> (f32) loc("op5")
}) : () -> () loc("op0")
