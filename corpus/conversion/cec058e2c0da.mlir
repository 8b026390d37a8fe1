rollfuzz.case version 1 attributes {folding = "never", twin = "no-rollback"} {
  rollfuzz.converter {i8 = [i1], f32 = []}
  rollfuzz.converter {i8 = [i8, i8], f32 = []}
  rollfuzz.converter {i8 = [i8, i8], i32 = [i8, i8, i32], f32 = "fails", source = "fails"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "fail"
    rollfuzz.do "create" {op = "rf.c", types = [i8, i32, i8, i32, f32, i32], values = ["new 3"]}
    rollfuzz.do "modify-to-new-op" {op = "rf.b", types = [f32, i32]}
  }
  rollfuzz.pattern attributes {root = "rf.b", recursive} {
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3, converter = 0, rehearse = 2} {
    rollfuzz.do "inline-block" {on = "user 3", at = "other 1", values = ["operand 0", "new 0"], index = 575}
    rollfuzz.do "merge-blocks" {on = "new 0", values = ["argument 1"], index = 3}
    rollfuzz.do "erase" {on = "parent 0"}
    rollfuzz.do "modify-successor"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1} {
    rollfuzz.do "create-block" {on = "user 2", state = 3, types = [f32, f32], index = 10}
    rollfuzz.do "convert-signature" {types = [f32], values = ["original 0", "piece 1"], index = 319}
    rollfuzz.do "modify-operands" {values = ["original 2", "scope 6"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create" {op = "rf.e", values = ["new-value 2", "operand 0"], index = 5}
    rollfuzz.do "remap" {values = ["operand 2", "new 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "create" {op = "rf.d", types = [i64], values = ["new 1"], index = 14}
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.b"(%b1_0) : (f32) -> (i8) loc("op1")
  %v2 = "rf.b"(%v1, %v1) ({
    %v3 = "rf.c"(%v1, %b1_0) ({
    ^b3(%b3_0: i8):
      "rf.ret"() : () -> () loc("op4")
    }) {note = 3} : (i8, f32) -> (f32) loc("op3")
    "rf.ret"() <{state = 1}> : () -> () loc("op5")
  }) : (i8, i8) -> (i32) loc("op2")
}) : () -> () loc("op0")
