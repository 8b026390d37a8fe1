rollfuzz.case version 1 attributes {folding = "after-patterns", no_rollback} {
  rollfuzz.converter {i8 = [i8, i32], i32 = []}
  rollfuzz.converter {i32 = [i8], index = "fails"}
  rollfuzz.converter {i8 = [index]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-location" {state = 3}
    rollfuzz.do "convert" {state = 3}
    rollfuzz.do "convert" {op = "rf.d", index = 15}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, one_to_one, rehearse = 1} {
    rollfuzz.do "modify-to-new-op" {op = "rf.d", types = [i32, index, i32, i32, index]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 2, rehearse = 0} {
    rollfuzz.do "modify-successor" {state = 1}
  }
  rollfuzz.pattern attributes {converter = 2, pdl = "ranges"} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: i64):
  "rf.br"()[^b2, ^b3, ^b4] : () -> () loc("op1")
^b2(%b2_0: i64, %b2_1: i64):
  "rf.ret"(%b2_1) : (i64) -> () loc("op2")
^b3(%b3_0: i64, %b3_1: f32):
  %v3:2 = "rf.b"(%b3_1, %b3_0, %b3_1, %b3_0, %b1_0) <{state = 3}> : (f32, i64, f32, i64, f32) -> (i64, i64) loc("op3")
  "rf.ret"(%b3_0) <{state = 3}> : (i64) -> () loc("op4")
^b4:
  %v5:2 = "rf.b"(%b1_1, %b1_0) : (i64, f32) -> (i64, f32) loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
