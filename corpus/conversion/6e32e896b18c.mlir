rollfuzz.case version 1 attributes {folding = "after-patterns", listener, keep_casts, reconcile, no_rollback, twin = "reuse", reuse = "aimed"} {
  rollfuzz.converter {i32 = [i8, f32], style = "sparse"}
  rollfuzz.fallback {others = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, one_to_one, rehearse = 1} {
    rollfuzz.do "create-block" {types = [i8], index = 113}
    rollfuzz.do "erase-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.e", also_generates = "rf.d"} {
    rollfuzz.do "create" {op = "rf.d", types = [i32, f32], values = ["operand 0"], index = 445}
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 2, types = [f32, index], values = ["new 0", "operand 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0, one_to_one} {
    rollfuzz.do "replace-with-new" {on = "user 0", op = "rf.d", state = 2, types = [i8, i32], values = ["scope 1", "new-value 0", "new 0"]}
    rollfuzz.do "convert" {op = "rf.d", index = 15}
    rollfuzz.do "convert" {op = "rf.d"}
    rollfuzz.do "convert-results"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function" {index = 1}
  }
}
"rf.top"() ({
^b1(%b1_0: i8):
  %v1:2 = "rf.a"(%b1_0) {note = 2} : (i8) -> (i32, i32) loc("op1")
  %v2 = "rf.a"(%v1#0, %v1#0) : (i32, i32) -> (i32) loc("op2")
  "rf.func"() <{state = 3}> ({
    "rf.ret"() : () -> () loc("op4")
  }) {function_type = () -> (), note = 3, sym_name = "f"} : () -> () loc("op3")
  %v5 = "rf.a"(%v2) <{state = 1}> ({
  ^b3(%b3_0: f32):
  }) : (i32) -> (i32) loc("op5")
  "rf.br"(%v1#1)[^b4] : (i32) -> () loc("op6")
^b4(%b4_0: i32):
  "rf.func"() <{state = 2}> ({
  ^b5(%b5_0: i32):
  }) {function_type = (i32) -> (), note = 1, sym_name = "f"} : () -> () loc("op7")
  "rf.ret"() <{state = 1}> : () -> () loc("op8")
}) : () -> () loc("op0")
