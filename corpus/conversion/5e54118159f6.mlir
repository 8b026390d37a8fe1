rollfuzz.case version 1 attributes {mode = "full", twin = "reuse", reuse = "one-class"} {
  rollfuzz.converter {i8 = [index], i32 = [i8]}
  rollfuzz.converter {i8 = [f32], f32 = []}
  rollfuzz.converter {i32 = [i32, i8], index = [i32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "create" {op = "rf.b", types = [i8, i8], values = ["new 2", "new 2"]}
    rollfuzz.do "modify-attribute" {on = "def 3"}
    rollfuzz.do "convert-signature" {on = "new 0", values = ["new 2"], index = 121}
    rollfuzz.do "create" {op = "rf.d", types = [index, i32], values = ["new 3"]}
    rollfuzz.do "modify-attribute" {state = 2, index = 12}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4} {
    rollfuzz.do "modify-attribute" {index = 161}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 2, converter = 1, rehearse = 1} {
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i32]}
    rollfuzz.do "create" {op = "rf.e", state = 2, types = [i8], values = ["operand 2"], index = 342}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 0, benefit = 3} {
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.a"() : () -> () loc("op1")
  %v2 = "rf.b"() ({
  ^b2(%b2_0: f32, %b2_1: f32):
    %v3 = "rf.a"(%b2_0, %b2_0) : (f32, f32) -> (i8) loc("op3")
  }) : () -> (i8) loc("op2")
  %v4 = "rf.d"(%v2) ({
  ^b3(%b3_0: i32):
    %v5:2 = "rf.d"(%v2) : (i8) -> (i8, f32) loc("op5")
  }) : (i8) -> (index) loc("op4")
  "rf.c"(%v2, %v4, %v2, %v2) <{state = 1}> : (i8, index, i8, i8) -> () loc("op6")
}) : () -> () loc("op0")
