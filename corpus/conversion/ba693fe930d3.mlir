rollfuzz.case version 1 attributes {keep_casts, twin = "no-rollback"} {
  rollfuzz.converter
  rollfuzz.converter {i8 = [f32], f32 = [i8]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 1} {
    rollfuzz.do "create" {op = "rf.e", types = [f32], values = ["operand 1"]}
    rollfuzz.do "replace-uses" {values = ["new 2", "operand 0"]}
    rollfuzz.do "erase"
    rollfuzz.do "modify-to-new-op" {op = "rf.e", state = 1, types = [i8]}
  }
  rollfuzz.pattern attributes {root = "rf.d", when = 3, benefit = 2, recursive, rehearse = 0} {
    rollfuzz.do "legalize-op"
    rollfuzz.do "modify-attribute"
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, converter = 1} {
    rollfuzz.do "convert" {op = "rf.c", state = 2, index = 14}
    rollfuzz.do "move-before"
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4} {
    rollfuzz.do "replace-multiple" {values = ["original 1", "new 0", "new 1", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.b", index = 88}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: f32):
  %v1:2 = "rf.a"(%b1_0) : (f32) -> (i8, i1) loc("op1")
  "rf.br"()[^b2] <{state = 1}> : () -> () loc("op2")
^b2(%b2_0: f32):
  %v3 = "rf.d"(%b2_0) : (f32) -> (i1) loc("op3")
  "rf.ret"() : () -> () loc("op4")
}) : () -> () loc("op0")
