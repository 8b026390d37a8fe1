rollfuzz.case version 1 {
  rollfuzz.converter {i8 = [f32, f32, i8], source = "fails"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal", recursive = "always"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 0, recursive, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.b", state = 2, index = 15}
  }
  rollfuzz.pattern {
    rollfuzz.do "convert" {op = "rf.e", index = 21}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2, plain, generates = "rf.a"} {
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "convert" {op = "rf.d", index = 13}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3} {
    rollfuzz.do "modify-successor"
    rollfuzz.do "merge-blocks" {values = ["new 0", "operand 0"]}
    rollfuzz.do "create" {at = "inner 0", op = "rf.d", types = [f32], values = ["new 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "flatten-region" {index = 3}
    rollfuzz.do "move-before" {on = "def 3", at = "def 3"}
    rollfuzz.do "create" {at = "def 2", op = "rf.graph", types = [f32], values = ["operand 1", "new 1", "operand 0", "operand 1"], index = 221}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 1, types = [i1, i8], values = ["new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() : () -> (i8) loc("op1")
  %v2:2 = "rf.c"(%v1, %v1) : (i8, i8) -> (i8, index) loc("op2")
  "rf.c"(%v2#0) <{fold = "constant-0"}> : (i8) -> () loc("op3")
  "rf.b"(%v2#0, %v2#0, %v2#0, %v1) <{state = 1}> {note = 2} : (i8, i8, i8, i8) -> () loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
