rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i8 = [index], f32 = [index], index = [f32, f32]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, recursive} {
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 2, converter = 0, rehearse = 0} {
    rollfuzz.do "forward" {index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2, plain, generates = "rf.a"} {
    rollfuzz.do "create" {op = "builtin.unrealized_conversion_cast", types = [f32, f32], values = ["new 0", "operand 0"], index = 17}
    rollfuzz.do "flatten-region" {on = "parent 1", state = 1, index = 1}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "modify-successor" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "merge-blocks" {values = ["new 0", "operand 0"]}
    rollfuzz.do "modify-to-new-block" {index = 2, cancel}
    rollfuzz.do "inline-block" {at = "def 0", values = ["operand 4", "operand 0"], index = 272}
    rollfuzz.do "create" {at = "inner 0", op = "rf.d", types = [f32], values = ["new 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, converter = 0, generates = "rf.e"} {
    rollfuzz.do "move-before" {on = "new 0"}
    rollfuzz.do "inline-region" {on = "new 1", index = 2}
    rollfuzz.do "create-block" {types = [i8], index = 1}
    rollfuzz.do "convert" {op = "rf.d", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 4} {
    rollfuzz.do "flatten-region" {index = 3}
    rollfuzz.do "create" {at = "def 2", op = "rf.graph", types = [f32], values = ["operand 1", "new 1", "operand 0", "operand 1"], index = 221}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, types = [i1, i8], values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "fail"
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i64, %b1_1: i1):
  %v1:2 = "rf.b"(%b1_1, %b1_1, %b1_1, %b1_0) : (i1, i1, i1, i64) -> (i1, i1) loc("op1")
  "rf.a"(%b1_0) : (i64) -> () loc("op2")
  %v3 = "rf.b"(%b1_0) : (i64) -> (i8) loc("op3")
  "rf.a"(%v1#0, %b1_0) : (i1, i64) -> () loc("op4")
  %v5 = "rf.b"(%v3, %v1#0) : (i8, i1) -> (i8) loc("op5")
  %v6 = "rf.e"(%v3, %v5) <{state = 3}> : (i8, i8) -> (i1) loc("op6")
  %v7 = "rf.a"(%v1#0) {note = 1} : (i1) -> (i1) loc("op7")
  %v8 = "rf.c"(%v1#0, %v1#0) <{state = 3}> {note = 2} : (i1, i1) -> (i64) loc("op8")
  %v9:2 = "rf.b"(%b1_0, %b1_1, %v3) : (i64, i1, i8) -> (i64, i1) loc("op9")
  %v10 = "rf.e"(%v9#1, %v9#1) : (i1, i1) -> (i1) loc("op10")
}) : () -> () loc("op0")
