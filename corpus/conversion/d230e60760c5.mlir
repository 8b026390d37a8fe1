rollfuzz.case version 1 attributes {folding = "never", twin = "no-rollback"} {
  rollfuzz.converter {i32 = [f32, f32]}
  rollfuzz.converter {i8 = [f32, f32], i32 = [f32]}
  rollfuzz.converter {f32 = [i8]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-state"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 8} {
    rollfuzz.do "create" {op = "rf.e", types = [f32, f32], values = ["operand 0"], index = 14}
    rollfuzz.do "replace-op-uses" {values = ["operand 0"]}
    rollfuzz.do "modify-successor" {index = 1}
    rollfuzz.do "remap" {at = "other 1", values = ["new 0", "operand 0"]}
    rollfuzz.do "move-block" {index = 17}
    rollfuzz.do "convert-region" {types = [i8], values = ["new 2"], index = 22}
    rollfuzz.do "modify-successor" {index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 2, rehearse = 4} {
    rollfuzz.do "modify-to-new-op" {on = "parent 1", op = "rf.d", types = [f32]}
    rollfuzz.do "modify-operands" {values = ["operand 5", "operand 1", "scope 1"]}
    rollfuzz.do "modify-successor" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 1} {
    rollfuzz.do "replace" {values = ["new 6", "new 0", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", plain, rehearse = 2} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 3}> ({
^b1(%b1_0: i32, %b1_1: i8, %b1_2: f32, %b1_3: i8):
  %v1 = "rf.b"(%b1_3, %b1_1) : (i8, i8) -> (i32) loc("op1")
  %v2 = "rf.b"(%b1_0) : (i32) -> (i32) loc("op2")
  %v3:5 = "rf.a"(%v1, %b1_0) : (i32, i32) -> (f32, f32, i32, i32, i8) loc("op3")
  %v4 = "rf.a"() {note = 1} : () -> (i8) loc("op4")
  %v5:2 = "rf.b"(%v3#0, %v4) <{state = 2}> : (f32, i8) -> (i32, i32) loc("op5")
  %v6 = "rf.b"(%v5#1) <{state = 2}> : (i32) -> (f32) loc("op6")
  %v7 = "rf.a"(%b1_0) <{state = 3}> : (i32) -> (i8) loc("op7")
  "rf.ret"(%v7) : (i8) -> () loc("op8")
}) : () -> () loc("op0")
