rollfuzz.case version 1 attributes {listener, keep_casts, reconcile, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i64 = [i8]}
  rollfuzz.converter {i8 = [i8, i64, i64]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 1, recursive} {
    rollfuzz.do "create" {types = [i8, i64], values = ["new 0", "operand 1"]}
    rollfuzz.do "replace" {values = ["new 0", "new 0", "operand 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 1} {
    rollfuzz.do "create" {op = "rf.d", types = [i64, i8], values = ["original 0"], index = 24}
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0, one_to_one} {
    rollfuzz.do "replace-uses" {values = ["argument 0"]}
    rollfuzz.do "create" {op = "rf.d", values = ["new 4", "operand 1"], index = 16}
    rollfuzz.do "convert" {op = "rf.d", state = 1, index = 242}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {on = "new 4", op = "rf.d", types = [i64], values = ["operand 0", "operand 0"]}
    rollfuzz.do "create" {op = "rf.c", types = [i64], values = ["new 5", "new 0"], index = 8}
    rollfuzz.do "create" {op = "rf.d", types = [i64, i8], values = ["new 0"]}
    rollfuzz.do "split-block"
    rollfuzz.do "replace" {values = ["operand 0"]}
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2} {
    rollfuzz.do "convert" {op = "rf.c"}
  }
  rollfuzz.pattern attributes {root = "rf.a", one_to_one, generates = "rf.b", also_generates = "rf.e", rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64, %b1_2: i64):
  "rf.func"() ({
    %v2 = "rf.c"() ({
      "rf.ret"() <{state = 1}> : () -> () loc("op3")
    }) : () -> (i64) loc("op2")
    "rf.func"() ({
    ^b4(%b4_0: i64):
    }) {function_type = (i64) -> (), note = 2, sym_name = "f"} : () -> () loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }) {function_type = () -> (), sym_name = "f"} : () -> () loc("op1")
  "rf.ret"() <{state = 2}> : () -> () loc("op6")
}) : () -> () loc("op0")
