rollfuzz.case version 1 attributes {mode = "analysis", folding = "never", roots = 2561, twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types", veto_note}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, converter = 0, rehearse = 1} {
    rollfuzz.do "modify-operands" {on = "user 4", state = 1, values = ["new 0"]}
    rollfuzz.do "create" {at = "user 1", op = "rf.d", types = [index], values = ["operand 1", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "replace" {on = "other 8", values = ["original 3"]}
    rollfuzz.do "create" {op = "rf.e", state = 1, fold = "in-place", types = [index, i1], values = ["new 1", "scope 0"], index = 2}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 1, benefit = 4, converter = 0} {
    rollfuzz.do "create-block" {on = "user 6", types = [i1], index = 109}
    rollfuzz.do "modify-properties" {state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0} {
    rollfuzz.do "modify-successor" {on = "def 0"}
    rollfuzz.do "modify-attribute" {state = 1, index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, recursive, rehearse = 4} {
    rollfuzz.do "modify-successor" {on = "new 0"}
    rollfuzz.do "convert-function" {on = "new 0"}
    rollfuzz.do "convert" {op = "rf.d", fold = "in-place", index = 606}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 3, converter = 0} {
    rollfuzz.do "convert"
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: index, %b1_1: index, %b1_2: i1, %b1_3: index):
  %v1 = "rf.b"(%b1_2) <{fold = "constant-0"}> : (i1) -> (i64) loc("op1")
  "rf.func"() <{fold = "constant-1"}> ({
    "rf.ret"() <{state = 2}> : () -> () loc("op3")
  }) {function_type = () -> (i64, i64, i64), sym_name = "f"} : () -> () loc("op2")
  %v4 = "rf.a"() ({
  ^b3(%b3_0: i64):
    %v5 = "rf.a"(%b1_0, %b3_0, %b3_0) : (index, i64, i64) -> (index) loc("op5")
    "rf.ret"(%v5) <{state = 2}> : (index) -> () loc("op6")
  }) : () -> (i1) loc("op4")
  "rf.ret"() : () -> () loc("op7")
}) : () -> () loc("op0")
