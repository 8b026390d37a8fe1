rollfuzz.case version 1 attributes {mode = "analysis", twin = "no-rollback"} {
  rollfuzz.converter {i32 = [i32, i32, i64]}
  rollfuzz.converter
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "always"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e", state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0, rehearse = 4} {
    rollfuzz.do "create" {op = "rf.e", types = [i32], values = ["operand 0", "operand 0", "new 1"], index = 3}
    rollfuzz.do "modify-successor" {on = "user 5", fold = "constant-0", index = 33}
    rollfuzz.do "modify-successor" {fold = "unbuildable"}
    rollfuzz.do "replace-with-new" {on = "other 3", state = 3, types = [i32, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 1} {
    rollfuzz.do "convert" {op = "rf.e", index = 113}
    rollfuzz.do "create-block" {on = "new 0", types = [i64], index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 1, rehearse = 1} {
    rollfuzz.do "convert" {op = "rf.d", index = 307}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 2} {
    rollfuzz.do "convert" {op = "rf.e", state = 2}
  }
}
"rf.top"() ({
  %v1 = "rf.b"() {note = 3} : () -> (i8) loc("op1")
  %v2 = "rf.d"(%v1, %v1) ({
    "rf.ret"() : () -> () loc("op3")
  }, {
  ^b3(%b3_0: i32, %b3_1: index, %b3_2: index, %b3_3: index):
    "rf.ret"(%b3_3) : (index) -> () loc("op4")
  }) : (i8, i8) -> (i8) loc("op2")
  %v5 = "rf.b"() <{state = 1}> {note = 3} : () -> (i32) loc("op5")
  "rf.a"(%v5) ({
  ^b4(%b4_0: i1, %b4_1: i8):
    "rf.ret"() : () -> () loc("op7")
  }) : (i32) -> () loc("op6")
}) : () -> () loc("op0")
