rollfuzz.case version 1 attributes {mode = "full", listener, no_rollback} {
  rollfuzz.converter {source = "fails"}
  rollfuzz.converter
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.b", fold = "operands", types = [i8, i32]}
    rollfuzz.do "create-block" {types = [i1, i1]}
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2} {
    rollfuzz.do "modify-to-new-block" {on = "def 1"}
    rollfuzz.do "replace-op-uses" {values = ["operand 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, generates = "rf.e", rehearse = 4} {
    rollfuzz.do "move-before" {on = "def 1"}
    rollfuzz.do "create" {op = "rf.d", types = [f32], values = ["new 1", "new-value 1", "new 0", "argument 0"]}
    rollfuzz.do "move-after" {on = "new 0", at = "user 4"}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.b", fold = "operands", types = [i8, i32]}
    rollfuzz.do "create-block" {types = [f32, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive, rehearse = 2} {
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.e", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32, %b1_2: f32):
  %v1 = "rf.a"(%b1_0) <{fold = "operands"}> {note = 3} : (f32) -> (i1) loc("op1")
  %v2:2 = "rf.b"(%b1_1, %v1, %v1, %v1) <{fold = "unbuildable", state = 2}> : (f32, i1, i1, i1) -> (i1, i1) loc("op2")
  "rf.graph"(%v2#0, %v2#0, %b1_0, %v1, %b1_2, %v1, %v2#0, %v1) <{fold = "in-place"}> ({
  ^b2:
  }) {note = 3} : (i1, i1, f32, i1, f32, i1, i1, i1) -> () loc("op3")
  "rf.ret"(%v2#0) <{state = 1}> : (i1) -> () loc("op4")
}) : () -> () loc("op0")
