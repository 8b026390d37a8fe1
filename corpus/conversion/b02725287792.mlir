rollfuzz.case version 1 attributes {mode = "full", twin = "heap"} {
  rollfuzz.converter {i8 = "fails", i32 = [f32], source = "fails"}
  rollfuzz.converter {index = [f32], target = "missing"}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.br", benefit = 2, converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 0} {
    rollfuzz.do "replace-op-uses" {values = ["new 1"]}
    rollfuzz.do "modify-two" {on = "other 0", fold = "constant-0", index = 290}
    rollfuzz.do "convert-region" {types = [f32], index = 4}
    rollfuzz.do "replace-with-new" {op = "rf.e", state = 2, types = [i8], values = ["operand 3", "original 4", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1, generates = "rf.a"} {
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.br", benefit = 3, converter = 1} {
    rollfuzz.do "replace-with-new" {op = "rf.c", types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.br", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  "rf.e"(%b1_0) : (f32) -> () loc("op1")
  "rf.br"()[^b2] : () -> () loc("op2")
^b2(%b2_0: index):
  "rf.br"()[^b3] : () -> () loc("op3")
^b3(%b3_0: f32, %b3_1: i8, %b3_2: i32):
  %v4 = "rf.e"(%b3_0, %b1_0) : (f32, f32) -> (index) loc("op4")
  "rf.ret"() : () -> () loc("op5")
}) : () -> () loc("op0")
