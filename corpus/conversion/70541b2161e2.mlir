rollfuzz.case version 1 attributes {detached} {
  rollfuzz.converter {i32 = "fails", i64 = [i64, i64, i64], f32 = [i64], source = "missing"}
  rollfuzz.converter {i8 = [i64], i64 = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0} {
    rollfuzz.do "create" {at = "new 0", op = "rf.e", types = [f32, f32], values = ["operand 3", "piece 4"], index = 271}
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["operand 0", "piece 0"], index = 18}
    rollfuzz.do "clone" {on = "parent 1", at = "new 0"}
    rollfuzz.do "remap" {values = ["scope 0", "argument 2"]}
    rollfuzz.do "inline-region" {at = "user 5", index = 3}
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0", "scope 0", "operand 0", "piece 0"]}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, rehearse = 1} {
    rollfuzz.do "modify-operands" {state = 3, values = ["scope 1", "scope 0", "original 5"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, recursive, rehearse = 0} {
    rollfuzz.do "move-block" {on = "user 0", at = "new 1", state = 3, fold = "constant-0"}
    rollfuzz.do "replace-multiple" {values = ["scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0} {
    rollfuzz.do "merge-blocks" {on = "inner 0", values = ["scope 0", "scope 0"], index = 99}
    rollfuzz.do "move-block" {at = "parent 4", fold = "in-place", index = 1}
    rollfuzz.do "move-block" {at = "parent 4", fold = "in-place", index = 1}
    rollfuzz.do "move-block" {on = "new 3", index = 7}
    rollfuzz.do "convert" {op = "rf.const", state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i32) loc("op1")
  "rf.b"() : () -> () loc("op2")
  %v3 = "rf.a"(%v1) : (i32) -> (f32) loc("op3")
  "rf.func"() ({
  ^b2(%b2_0: index):
    %v5 = "rf.b"(%b2_0) : (index) -> (index) loc("op5")
    "rf.ret"() : () -> () loc("op6")
  }) {function_type = (index) -> (), sym_name = "f"} : () -> () loc("op4")
  %v7 = "rf.d"() : () -> (index) loc("op7")
  %v8 = "rf.b"(%v7, %v7, %v1, %v7) : (index, index, i32, index) -> (f32) loc("op8")
  %v9 = "rf.b"(%v8) : (f32) -> (index) loc("op9")
}) : () -> () loc("op0")
