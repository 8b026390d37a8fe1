rollfuzz.case version 1 attributes {folding = "never", twin = "reuse", reuse = "by-size"} {
  rollfuzz.converter {i32 = [f32, f32]}
  rollfuzz.converter {i8 = [f32, f32], i32 = [f32]}
  rollfuzz.converter {f32 = [i8]}
  rollfuzz.fallback {layered}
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
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 0, rehearse = 8} {
    rollfuzz.do "create" {op = "rf.e", types = [f32, f32], values = ["operand 0"], index = 14}
    rollfuzz.do "replace-op-uses" {values = ["operand 0"]}
    rollfuzz.do "modify-successor" {index = 1}
    rollfuzz.do "remap" {at = "other 1", values = ["new 0", "operand 0"]}
    rollfuzz.do "move-block" {index = 17}
    rollfuzz.do "convert-region" {types = [i8], values = ["new 2"], index = 22}
    rollfuzz.do "modify-successor" {index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2, rehearse = 4} {
    rollfuzz.do "modify-to-new-op" {on = "parent 1", op = "rf.d", types = [f32]}
    rollfuzz.do "modify-operands" {values = ["operand 5", "operand 1", "scope 1"]}
    rollfuzz.do "modify-successor" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 2} {
    rollfuzz.do "replace" {values = ["new 6", "new 0", "new 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 5} {
    rollfuzz.do "modify-to-new-block"
    rollfuzz.do "modify-to-new-block" {on = "parent 3", index = 207, cancel}
    rollfuzz.do "convert-signature" {on = "new 1", types = [i8, i8], values = ["new 2", "scope 2"], index = 4}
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
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i1, %b1_1: i8):
  %v1:6 = "rf.c"(%b1_1) : (i8) -> (i1, i1, i1, i8, i8, i8) loc("op1")
  %v2:2 = "rf.a"(%v1#4, %v1#1) <{fold = "operands"}> : (i8, i1) -> (f32, i8) loc("op2")
  %v3 = "rf.b"(%v2#1, %v2#0, %v1#0) {note = 1} : (i8, f32, i1) -> (i8) loc("op3")
  %v4 = "rf.a"(%b1_0) <{state = 2}> : (i1) -> (i1) loc("op4")
  %v5 = "rf.a"(%v4) : (i1) -> (i1) loc("op5")
  %v6 = "rf.c"(%v1#4) {note = 3} : (i8) -> (i1) loc("op6")
  %v7 = "rf.b"() : () -> (f32) loc("op7")
  %v8 = "rf.a"(%v4, %v7) {note = 3} : (i1, f32) -> (f32) loc("op8")
  %v9 = "rf.b"(%v8, %v6) ({
  ^b2(%b2_0: i1):
  }) : (f32, i1) -> (i1) loc("op9")
  "rf.br"()[^b3] : () -> () loc("op10")
^b3(%b3_0: i1):
  %v11 = "rf.c"(%b1_0, %b3_0) <{fold = "unbuildable"}> : (i1, i1) -> (i1) loc("op11")
  %v12 = "rf.c"(%v1#4, %b3_0, %b3_0) : (i8, i1, i1) -> (i1) loc("op12")
  %v13:2 = "rf.b"(%v8) : (f32) -> (i8, i8) loc("op13")
  "rf.br"()[^b4] : () -> () loc("op14")
^b4(%b4_0: i8, %b4_1: i1, %b4_2: i1, %b4_3: i1):
  "rf.br"()[^b4, ^b5] <{state = 2}> : () -> () loc("op15")
^b5(%b5_0: i1):
  "rf.ret"() : () -> () loc("op16")
}) : () -> () loc("op0")
