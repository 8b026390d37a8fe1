rollfuzz.case version 1 attributes {no_rollback, twin = "heap"} {
  rollfuzz.converter {i8 = [i8, i8, f32], f32 = []}
  rollfuzz.converter {i1 = [i32, i1], i32 = [i1]}
  rollfuzz.converter {i8 = [i32, i8], i32 = [i8, i8, i32], f32 = "fails", source = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "illegal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", recursive} {
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 3, converter = 1} {
    rollfuzz.do "create-block" {on = "user 2", state = 3, types = [f32, f32], index = 10}
    rollfuzz.do "convert-signature" {types = [f32], values = ["original 0", "piece 1"], index = 319}
    rollfuzz.do "modify-operands" {values = ["argument 0", "operand 3", "new 1", "new 1"]}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0, rehearse = 2} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.b", index = 199}
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {benefit = 4, converter = 0, rehearse = 2} {
    rollfuzz.do "convert-cloning-into-state" {op = "rf.c", index = 2}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: f32):
  %v1 = "rf.b"(%b1_0, %b1_1, %b1_0) : (i32, f32, i32) -> (i8) loc("op1")
  %v2 = "rf.b"(%v1, %v1, %b1_0) ({
    %v3 = "rf.c"(%v1, %b1_1) ({
    ^b3(%b3_0: i8):
      "rf.ret"() : () -> () loc("op4")
    }) {note = 3} : (i8, f32) -> (f32) loc("op3")
    "rf.ret"() <{state = 1}> : () -> () loc("op5")
  }) : (i8, i8, i32) -> (i32) loc("op2")
}) : () -> () loc("op0")
