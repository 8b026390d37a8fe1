rollfuzz.case version 1 attributes {mode = "full", listener, detached, twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i32 = [i1], f32 = [i32]}
  rollfuzz.converter
  rollfuzz.converter {i1 = [f32], i32 = [i32, i32]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {converter = 0, rehearse = 3} {
    rollfuzz.do "convert-region" {on = "other 2", types = [f32, i1]}
    rollfuzz.do "move-before" {on = "other 1"}
    rollfuzz.do "modify-operands" {on = "user 1", values = ["argument 0", "new 3"]}
    rollfuzz.do "replace" {values = ["original 2", "operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "erase" {on = "other 0"}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "convert-region" {on = "parent 0", types = [f32], values = ["new 0"]}
    rollfuzz.do "forward" {index = 3}
    rollfuzz.do "modify-properties" {on = "new 0", cancel}
  }
  rollfuzz.pattern attributes {root = "rf.br"} {
    rollfuzz.do "modify-operands" {on = "def 0"}
    rollfuzz.do "replace-with-new" {op = "rf.e", values = ["scope 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {at = "new 3", op = "rf.e", state = 3, types = [i1, f32], values = ["argument 4"]}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i32, i1], values = ["new 0"]}
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "create-block" {types = [i32, i1], index = 111}
    rollfuzz.do "create" {at = "inner 0", op = "rf.d", types = [i32], values = ["operand 0", "piece 0", "scope 0", "argument 0"], index = 197}
    rollfuzz.do "convert" {op = "rf.c", state = 2, index = 16}
  }
}
"rf.top"() ({
^b1(%b1_0: i32):
  %v1:2 = "rf.d"(%b1_0) ({
  ^b2(%b2_0: f32, %b2_1: i32, %b2_2: i1, %b2_3: f32):
    %v2 = "rf.a"(%b2_1, %b2_0) : (i32, f32) -> (i1) loc("op2")
    "rf.ret"(%b2_2) : (i1) -> () loc("op3")
  }) {note = 1} : (i32) -> (f32, f32) loc("op1")
  %v4 = "rf.a"() : () -> (i32) loc("op4")
  %v5 = "rf.b"() : () -> (i1) loc("op5")
  %v6 = "rf.a"(%v5) <{state = 3}> : (i1) -> (i32) loc("op6")
  "rf.br"()[^b3] : () -> () loc("op7")
^b3(%b3_0: i32):
  %v8 = "rf.c"(%b3_0) : (i32) -> (f32) loc("op8")
  %v9 = "rf.a"(%v8) : (f32) -> (i32) loc("op9")
  "rf.br"()[^b4] <{state = 3}> : () -> () loc("op10")
^b4(%b4_0: f32, %b4_1: i1, %b4_2: f32):
  %v11:2 = "rf.b"() : () -> (i1, i1) loc("op11")
  %v12 = "rf.b"(%v11#0, %v11#1) {note = 1} : (i1, i1) -> (f32) loc("op12")
  %v13:3 = "rf.d"(%v11#1, %v8, %v12, %v11#0) : (i1, f32, f32, i1) -> (f32, f32, i32) loc("op13")
  "rf.br"(%v1#1)[^b5] <{state = 2}> : (f32) -> () loc("op14")
^b5(%b5_0: i32):
  %v15 = "rf.b"() {note = 2} : () -> (i32) loc("op15")
  "rf.b"(%b5_0, %v15) : (i32, i32) -> () loc("op16")
  %v17 = "rf.a"(%v13#0) : (f32) -> (i1) loc("op17")
  "rf.br"()[^b5] : () -> () loc("op18")
}) : () -> () loc("op0")
