rollfuzz.case version 1 attributes {listener, keep_casts} {
  rollfuzz.converter {i32 = [i8, f32], source = "missing"}
  rollfuzz.converter {source = "fails"}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, generates = "rf.d"} {
    rollfuzz.do "flatten-region"
    rollfuzz.do "replace-multiple"
    rollfuzz.do "replace" {values = ["new 1", "operand 0", "operand 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", when = 3, benefit = 2, converter = 0} {
    rollfuzz.do "modify-successor" {state = 2, index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0, generates = "rf.e", rehearse = 7} {
    rollfuzz.do "clone" {at = "user 1"}
    rollfuzz.do "modify-successor" {on = "inner 0", index = 3}
    rollfuzz.do "convert-signature" {on = "other 0", types = [i32], values = ["original 0"], index = 24}
    rollfuzz.do "erase-results" {on = "other 1", index = 19}
    rollfuzz.do "erase" {on = "new 0"}
    rollfuzz.do "modify-attribute" {fold = "unbuildable", index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 1, generates = "rf.d"} {
    rollfuzz.do "modify-location" {on = "other 1", index = 15}
    rollfuzz.do "clone" {on = "parent 1", at = "def 1"}
    rollfuzz.do "modify-location" {index = 388}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, converter = 1, generates = "rf.b", rehearse = 5} {
    rollfuzz.do "remap" {values = ["scope 2"]}
    rollfuzz.do "legalize-op"
    rollfuzz.do "clone"
    rollfuzz.do "convert" {op = "rf.c", fold = "unbuildable", index = 4}
  }
}
"rf.top"() ({
  %v1:2 = "rf.a"() ({
  ^b2(%b2_0: i8):
  }) : () -> (i32, i32) loc("op1")
  %v2 = "rf.a"(%v1#1) : (i32) -> (f32) loc("op2")
}) : () -> () loc("op0")
