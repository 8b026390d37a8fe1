rollfuzz.case version 1 attributes {detached, keep_casts, twin = "heap"} {
  rollfuzz.converter {keeps_odd}
  rollfuzz.converter {i1 = [i8], source = "fails"}
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-types"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "create" {op = "rf.c", types = [i1], values = ["operand 5"]}
    rollfuzz.do "replace-uses" {at = "parent 1", values = ["new 0"]}
    rollfuzz.do "replace-with-new" {on = "parent 5", op = "rf.e", state = 3, types = [i1, i1], values = ["operand 0", "operand 1"]}
    rollfuzz.do "convert-signature" {types = [i1, i8]}
    rollfuzz.do "inline-block" {on = "parent 0", values = ["operand 0"], index = 303}
    rollfuzz.do "convert" {op = "rf.d", state = 3, index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.ret", benefit = 4, converter = 0, asks} {
    rollfuzz.do "inline-block" {at = "parent 2", values = ["operand 0"], index = 20}
    rollfuzz.do "create" {at = "new 1", op = "rf.e", state = 3, types = [f32, f32], values = ["new 0"], index = 22}
    rollfuzz.do "move-after" {at = "def 2"}
    rollfuzz.do "convert-results"
    rollfuzz.do "move-before" {at = "new 1"}
    rollfuzz.do "modify-to-new-op" {op = "rf.b", types = [i1]}
  }
  rollfuzz.pattern {
    rollfuzz.do "clone" {on = "parent 0"}
    rollfuzz.do "clone" {on = "parent 0"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i8, %b1_1: i8):
  %v1:2 = "rf.a"(%b1_1, %b1_0, %b1_1, %b1_0) <{fold = "constant-1"}> ({
  ^b2(%b2_0: f32):
    "rf.br"()[^b3] : () -> () loc("op2")
  ^b3(%b3_0: i1, %b3_1: i8, %b3_2: i1, %b3_3: i8):
    %v3:2 = "rf.b"(%b3_3, %b1_1, %b3_2) ({
    ^b4(%b4_0: f32, %b4_1: i1):
      %v4 = "rf.b"(%b3_3) ({
      ^b5(%b5_0: f32):
      }, {
      ^b6(%b6_0: i1):
      }) : (i8) -> (f32) loc("op4")
      "rf.ret"(%v4) : (f32) -> () loc("op5")
    }) {note = 1} : (i8, i8, i1) -> (f32, i8) loc("op3")
    "rf.ret"(%v3#0) : (f32) -> () loc("op6")
  }) : (i8, i8, i8, i8) -> (i8, i8) loc("op1")
  %v7 = "rf.a"(%v1#0) <{state = 2}> ({
  ^b7(%b7_0: f32, %b7_1: i32):
    "rf.ret"() <{state = 3}> : () -> () loc("op8")
  }) : (i8) -> (f32) loc("op7")
  "rf.ret"(%b1_1) : (i8) -> () loc("op9")
}) : () -> () loc("op0")
