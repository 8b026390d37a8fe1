rollfuzz.case version 1 attributes {keep_casts, twin = "heap"} {
  rollfuzz.converter {i8 = [i1]}
  rollfuzz.converter {i8 = [i32, i8, i8], i32 = [i8]}
  rollfuzz.converter {i1 = [i32]}
  rollfuzz.fallback {dialect = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "forward" {index = 19}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 2, rehearse = 5} {
    rollfuzz.do "inline-block" {on = "new 2", at = "parent 1", values = ["original 1", "argument 0", "scope 1"], index = 419}
    rollfuzz.do "replace-with-new" {on = "def 1", op = "rf.d", state = 1, types = [i8], values = ["new 1"]}
    rollfuzz.do "merge-blocks" {on = "parent 2", values = ["new 0"], index = 110}
    rollfuzz.do "inline-block" {on = "other 0", values = ["operand 0"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i8, i1]}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() <{state = 1}> {note = 3} : () -> (i8) loc("op1")
  %v2 = "rf.a"(%v1, %v1, %v1, %v1) <{fold = "constant-1", state = 3}> ({
  ^b2(%b2_0: i8):
    "rf.ret"() <{state = 3}> : () -> () loc("op3")
  }) : (i8, i8, i8, i8) -> (i1) loc("op2")
  "rf.ret"(%v1) : (i8) -> () loc("op4")
}) : () -> () loc("op0")
