rollfuzz.case version 1 attributes {folding = "after-patterns", label_casts, twin = "no-rollback"} {
  rollfuzz.converter {i64 = [f32]}
  rollfuzz.converter {i64 = [index], f32 = [index, f32], index = [f32]}
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.graph", index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 8} {
    rollfuzz.do "forward" {index = 2}
    rollfuzz.do "clone" {on = "new 0", at = "new 0"}
    rollfuzz.do "create" {op = "rf.d", state = 1, types = [i64], values = ["operand 3"]}
    rollfuzz.do "clone"
    rollfuzz.do "move-before" {on = "def 0"}
    rollfuzz.do "modify-properties" {on = "new 2"}
    rollfuzz.do "replace-with-new" {op = "rf.d", types = [index], values = ["new 1", "argument 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", plain} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert"
    rollfuzz.do "fail"
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i64):
  %v1 = "rf.b"(%b1_0) {note = 2} : (i64) -> (f32) loc("op1")
  %v2 = "rf.b"(%v1, %v1, %b1_0) <{state = 3}> {note = 2} : (f32, f32, i64) -> (f32) loc("op2")
  %v3 = "rf.a"(%v1, %v2) : (f32, f32) -> (f32) loc("op3")
  %v4 = "rf.a"(%v2, %v3) : (f32, f32) -> (i64) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
