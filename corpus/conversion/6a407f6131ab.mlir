rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "skipped"} {
  rollfuzz.converter
  rollfuzz.fallback {others = "legal"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "illegal"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "create" {state = 3, types = [f32, i32], values = ["original 1", "new 3"]}
    rollfuzz.do "replace" {on = "new 0"}
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["new 0", "original 1"]}
    rollfuzz.do "inline-block" {values = ["operand 0", "operand 0"]}
    rollfuzz.do "create" {op = "rf.e", types = [f32, i32], values = ["new 0"], index = 7}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, generates = "rf.c", rehearse = 4} {
    rollfuzz.do "move-block" {at = "parent 0", index = 2}
    rollfuzz.do "clone" {at = "user 5"}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [f32, f32], values = ["new 0", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 2, converter = 0} {
  }
}
"rf.top"() ({
^b1(%b1_0: i1, %b1_1: i8, %b1_2: i1, %b1_3: f32):
  %v1 = "rf.const"() : () -> (i1) loc("op1")
  %v2 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_3) : (i1, i1, i1, f32) -> (i8) loc("op2")
  %v3 = "rf.e"() <{state = 3}> : () -> (i1) loc("op3")
  "rf.b"(%b1_3) {note = 3} : (f32) -> () loc("op4")
}) : () -> () loc("op0")
