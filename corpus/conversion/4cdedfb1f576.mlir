rollfuzz.case version 1 {
  rollfuzz.converter {source = "missing"}
  rollfuzz.converter {f32 = "fails"}
  rollfuzz.legality "rf.d" {is = "legal", recursive = "without-note"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "illegal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.c", converter = 1} {
    rollfuzz.do "inline-block" {on = "other 0", at = "new 0", values = ["operand 1", "new 0"], index = 8}
    rollfuzz.do "modify-to-new-block" {index = 18}
    rollfuzz.do "modify-properties" {on = "inner 0", cancel}
    rollfuzz.do "convert" {op = "rf.e", index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3, converter = 1, rehearse = 5} {
    rollfuzz.do "move-before" {on = "user 2", at = "user 0"}
    rollfuzz.do "create" {at = "other 0", op = "rf.e", types = [index], values = ["scope 1", "new 0", "piece 1"], index = 469}
    rollfuzz.do "split-block" {at = "new 6", state = 2}
    rollfuzz.do "erase-results" {index = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0, rehearse = 1} {
    rollfuzz.do "modify-to-new-op" {op = "rf.b", types = [index]}
    rollfuzz.do "replace-uses" {at = "new 0", values = ["new 1", "piece 1"]}
    rollfuzz.do "convert" {op = "rf.d"}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0} {
    rollfuzz.do "convert-moving-into-state" {op = "rf.e", state = 1}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 1} {
    rollfuzz.do "convert" {index = 5}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
  %v1 = "rf.a"() ({
  ^b2(%b2_0: i64, %b2_1: index):
  }, {
  ^b3(%b3_0: i64):
  }) : () -> (index) loc("op1")
  %v2 = "rf.b"(%v1) {note = 3} : (index) -> (i64) loc("op2")
  %v3 = "rf.c"() {note = 3} : () -> (i64) loc("op3")
}) : () -> () loc("op0")
