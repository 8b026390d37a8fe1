rollfuzz.case version 1 {
  rollfuzz.converter {f32 = [i64]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "by-state", recursive = "always"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "move-block" {index = 3}
    rollfuzz.do "move-block" {fold = "operands", index = 594}
    rollfuzz.do "convert" {op = "rf.d", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 2, converter = 0} {
    rollfuzz.do "inline-block" {values = ["operand 3", "new 0"], index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [f32, f32], values = ["new 1", "operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, rehearse = 1} {
    rollfuzz.do "inline-block" {values = ["new 1", "operand 1", "new 0", "operand 1"], index = 1}
    rollfuzz.do "move-block"
    rollfuzz.do "create-block-in-erased"
    rollfuzz.do "modify-properties" {fold = "operands"}
  }
  rollfuzz.pattern attributes {root = "rf.d", plain, generates = "rf.d"} {
    rollfuzz.do "modify-successor" {on = "new 2", state = 2, index = 127}
  }
  rollfuzz.pattern attributes {root = "rf.d", plain, generates = "rf.d", rehearse = 0} {
    rollfuzz.do "modify-successor" {on = "new 2", state = 2, index = 127}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1 = "rf.b"() <{state = 2}> : () -> (f32) loc("op1")
  %v2 = "rf.b"(%v1, %v1) <{fold = "constant-0"}> ({
  ^b2(%b2_0: f32):
  }) : (f32, f32) -> (f32) loc("op2")
  %v3:2 = "rf.b"(%v1) {note = 1} : (f32) -> (f32, f32) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
