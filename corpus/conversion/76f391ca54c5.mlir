rollfuzz.case version 1 attributes {listener, twin = "skipped"} {
  rollfuzz.converter {i8 = [], i32 = [i8, i32, i8], i64 = [i32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "by-state"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "modify-to-new-op" {on = "def 6", op = "rf.e", types = [i32, i8]}
    rollfuzz.do "convert" {op = "rf.const", state = 2, index = 575}
    rollfuzz.do "convert" {op = "rf.e", index = 4}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 5} {
    rollfuzz.do "legalize-region"
    rollfuzz.do "legalize-region" {on = "def 1", index = 619}
    rollfuzz.do "replace" {on = "def 0", values = ["piece 1", "new-value 2", "new 2"]}
    rollfuzz.do "modify-operands" {state = 1, values = ["new 1", "new-value 0", "scope 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", rehearse = 2} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
    rollfuzz.do "modify-to-new-op" {on = "new 0", op = "rf.e"}
    rollfuzz.do "modify-to-new-op" {on = "inner 1", op = "rf.d", cancel}
    rollfuzz.do "convert" {op = "rf.d", state = 1, index = 456}
  }
  rollfuzz.pattern attributes {benefit = 2, converter = 0, rehearse = 2} {
    rollfuzz.do "erase-block" {on = "def 1", index = 24}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.c"() : () -> (i64) loc("op1")
  %v2 = "rf.a"(%v1, %v1) ({
  ^b2(%b2_0: i64, %b2_1: index):
  }, {
  ^b3(%b3_0: i64):
  }) : (i64, i64) -> (index) loc("op2")
  %v3 = "rf.b"(%v1, %v2) {note = 3} : (i64, index) -> (i64) loc("op3")
  %v4 = "rf.c"(%v1, %v1, %v1) {note = 3} : (i64, i64, i64) -> (i64) loc("op4")
  "rf.ret"(%v4) : (i64) -> () loc("op5")
}) : () -> () loc("op0")
