rollfuzz.case version 1 attributes {twin = "reuse", reuse = "by-size", pass_over = 8} {
  rollfuzz.converter
  rollfuzz.converter {f32 = [i1]}
  rollfuzz.legality "rf.a" {is = "by-types", recursive = "always"}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "illegal"}
  rollfuzz.legality "rf.const" {is = "illegal"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "replace-uses" {at = "other 10", values = ["original 0"]}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
    rollfuzz.do "modify-to-new-block" {on = "new 5", index = 20}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, pdl = "ranges", asks} {
    rollfuzz.do "convert" {op = "rf.d", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.ret", when = 1, benefit = 2, converter = 0, one_to_one} {
    rollfuzz.do "move-before" {on = "other 3", at = "def 1"}
    rollfuzz.do "replace-multiple" {values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 0, benefit = 2, converter = 0} {
    rollfuzz.do "modify-two" {at = "def 3", index = 8}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 3, converter = 0, asks, rehearse = 0} {
    rollfuzz.do "replace-with-new" {on = "new 0", op = "rf.d", state = 2, types = [f32], values = ["scope 0"]}
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  "rf.b"() : () -> () loc("op1")
  %v2 = "rf.b"() : () -> (f32) loc("op2")
  %v3 = "rf.a"(%v2) <{state = 3}> {note = 2} : (f32) -> (f32) loc("op3")
  %v4 = "rf.c"(%v3) {note = 3} : (f32) -> (f32) loc("op4")
  %v5 = "rf.e"(%v4) {note = 3} : (f32) -> (f32) loc("op5")
  "rf.ret"() : () -> () loc("op6")
}) : () -> () loc("op0")
