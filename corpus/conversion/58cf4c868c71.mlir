rollfuzz.case version 1 attributes {listener, twin = "heap"} {
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "illegal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, plain} {
  }
  rollfuzz.pattern attributes {when = 3, generates = "rf.d"} {
    rollfuzz.do "create" {op = "rf.d", values = ["new 0", "scope 0"]}
  }
  rollfuzz.pattern attributes {generates = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.d", index = 507}
    rollfuzz.do "modify-attribute" {on = "def 2", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", rehearse = 8} {
    rollfuzz.do "replace-op-uses" {values = ["operand 5", "operand 0", "operand 4", "original 2"]}
    rollfuzz.do "create" {op = "rf.e", state = 1, types = [i64], values = ["new 1"], index = 4}
    rollfuzz.do "create" {op = "rf.e", types = [f32], values = ["new 2"], index = 5}
    rollfuzz.do "replace-multiple" {on = "parent 0", values = ["operand 0", "new 0"]}
    rollfuzz.do "replace-with-new" {op = "rf.b", types = [f32], values = ["operand 0"]}
    rollfuzz.do "create" {at = "parent 0", types = [i64, i64], values = ["operand 0"]}
    rollfuzz.do "convert" {op = "rf.c", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, benefit = 2} {
    rollfuzz.do "convert-signature" {types = [f32, i64], values = ["new 1", "new 0", "new 4", "new 1"], index = 112}
    rollfuzz.do "move-after"
    rollfuzz.do "modify-attribute" {on = "def 0", state = 2, cancel}
    rollfuzz.do "replace-multiple" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1 = "rf.e"() ({
  ^b2(%b2_0: f32, %b2_1: i64, %b2_2: i8):
    %v2 = "rf.a"(%b2_2) : (i8) -> (f32) loc("op2")
    %v3 = "rf.b"(%v2, %b2_1, %v2, %v2) <{state = 3}> : (f32, i64, f32, f32) -> (f32) loc("op3")
    %v4:3 = "rf.a"() : () -> (f32, f32, i64) loc("op4")
    %v5 = "rf.a"(%v4#1, %v4#0) : (f32, f32) -> (f32) loc("op5")
  }) : () -> (i8) loc("op1")
  "rf.b"(%v1, %v1) ({
    "rf.ret"() <{state = 3}> : () -> () loc("op7")
  }) : (i8, i8) -> () loc("op6")
  %v8:6 = "rf.c"() <{state = 3}> : () -> (i8, f32, i8, f32, i8, f32) loc("op8")
  %v9 = "rf.b"(%v8#0) ({
    %v10 = "rf.c"(%v8#0, %v8#0) ({
    ^b5(%b5_0: i64, %b5_1: i64, %b5_2: i8):
      %v11 = "rf.b"(%v8#2) ({
      ^b6(%b6_0: i8):
        %v12:6 = "rf.a"(%b5_2) <{state = 2}> : (i8) -> (i8, f32, i8, i64, i8, f32) loc("op12")
      }) {note = 3} : (i8) -> (f32) loc("op11")
    }) : (i8, i8) -> (i8) loc("op10")
    %v13 = "rf.a"(%v10) {note = 2} : (i8) -> (f32) loc("op13")
    "rf.ret"() : () -> () loc("op14")
  }) {note = 3} : (i8) -> (f32) loc("op9")
  %v15:2 = "rf.c"(%v9, %v9) : (f32, f32) -> (i64, f32) loc("op15")
  %v16 = "rf.b"(%v8#1, %v8#1, %v15#0) ({
  ^b7(%b7_0: i64):
    "rf.ret"(%v8#0) : (i8) -> () loc("op17")
  }) : (f32, f32, i64) -> (f32) loc("op16")
  "rf.ret"() : () -> () loc("op18")
}) : () -> () loc("op0")
