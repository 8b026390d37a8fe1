rollfuzz.case version 1 attributes {twin = "heap"} {
  rollfuzz.converter {i8 = [i8, f32]}
  rollfuzz.converter
  rollfuzz.fallback {layered}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 3, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.b", values = ["argument 0", "original 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "split-block"
    rollfuzz.do "replace" {values = ["scope 0"]}
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.c", types = [f32, i1], values = ["new-value 0", "operand 0", "new 2"]}
    rollfuzz.do "convert-region" {types = [i1], values = ["new 0", "original 1", "scope 0", "operand 1"]}
    rollfuzz.do "fail"
    rollfuzz.do "forward"
    rollfuzz.do "forward"
  }
  rollfuzz.pattern attributes {root = "rf.c", benefit = 2, converter = 0, recursive} {
    rollfuzz.do "create" {op = "rf.d", state = 2, types = [i8], values = ["operand 1"], index = 13}
    rollfuzz.do "create" {at = "parent 1", op = "rf.d", types = [i8], values = ["scope 0"]}
    rollfuzz.do "create" {op = "rf.d", types = [i1], values = ["scope 2"]}
    rollfuzz.do "modify-to-new-op" {on = "new 2", op = "rf.e", state = 3, types = [f32]}
    rollfuzz.do "clone" {at = "new 0"}
    rollfuzz.do "convert" {op = "rf.c", fold = "constant-1", index = 22}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, converter = 0} {
    rollfuzz.do "replace" {values = ["operand 1", "new-value 3"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
    rollfuzz.do "replace-op-uses" {values = ["argument 4"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32, %b1_1: f32):
  %v1:7 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_1, %b1_0) : (f32, f32, f32, f32, f32) -> (f32, f32, i8, f32, f32, i1, i1) loc("op1")
  %v2:2 = "rf.d"(%b1_0) : (f32) -> (f32, i8) loc("op2")
  %v3:2 = "rf.b"(%v1#2, %v2#1, %v1#1, %v2#0) ({
  ^b2(%b2_0: i1):
    %v4 = "rf.a"(%b2_0, %v2#0) ({
    ^b3(%b3_0: f32):
      "rf.ret"() <{state = 1}> : () -> () loc("op5")
    }) : (i1, f32) -> (f32) loc("op4")
    %v6 = "rf.a"(%v4) : (f32) -> (i1) loc("op6")
  }) : (i8, i8, f32, f32) -> (i1, i8) loc("op3")
  %v7 = "rf.a"(%v3#0, %v1#3) {note = 2} : (i1, f32) -> (f32) loc("op7")
  "rf.b"(%v3#0, %v7, %v7, %b1_1) : (i1, f32, f32, f32) -> () loc("op8")
  "rf.br"()[^b4] : () -> () loc("op9")
^b4(%b4_0: i1, %b4_1: f32):
  "rf.d"(%b4_0, %v1#0) <{state = 2}> : (i1, f32) -> () loc("op10")
  %v11 = "builtin.unrealized_conversion_cast"(%b4_0) : (i1) -> (f32) loc("op11")
  "rf.br"()[^b4] : () -> () loc("op12")
}) : () -> () loc("op0")
