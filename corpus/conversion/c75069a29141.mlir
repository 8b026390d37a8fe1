rollfuzz.case version 1 {
  rollfuzz.converter {i32 = [index, i32, i32], index = [i32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "by-types"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "by-state"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "modify-to-new-block" {index = 189}
    rollfuzz.do "modify-to-new-op" {state = 1, types = [i1, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.const", benefit = 3} {
    rollfuzz.do "move-before" {on = "def 0", at = "user 2"}
    rollfuzz.do "modify-attribute" {state = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, rehearse = 3} {
    rollfuzz.do "convert-region" {types = [i64, i64], values = ["new 1", "new 0", "new 2", "new 1"], index = 39}
    rollfuzz.do "modify-to-new-op" {op = "rf.e", types = [i1, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.const", converter = 0, rehearse = 2} {
    rollfuzz.do "replace-with-new" {op = "rf.d", values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b"} {
    rollfuzz.do "forward" {index = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 4, converter = 0, rehearse = 5} {
    rollfuzz.do "fail"
    rollfuzz.do "convert" {op = "rf.d", index = 366}
    rollfuzz.do "inline-block" {on = "parent 1", at = "new 1", values = ["new 2"], index = 324}
    rollfuzz.do "modify-to-new-op" {op = "rf.d", state = 1, types = [i64]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.d", benefit = 4, rehearse = 3} {
    rollfuzz.do "fail"
    rollfuzz.do "move-before" {on = "new 0"}
    rollfuzz.do "modify-successor" {index = 14}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "builtin.unrealized_conversion_cast"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "erase"
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 2, recursive} {
    rollfuzz.do "remap" {values = ["new 1"]}
    rollfuzz.do "create" {op = "rf.e", state = 3, types = [i8], values = ["operand 1"], index = 2}
    rollfuzz.do "replace" {values = ["operand 0", "new 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() <{state = 2}> ({
^b1(%b1_0: i1, %b1_1: i64):
  %v1 = "rf.const"() : () -> (index) loc("op1")
  "rf.b"() : () -> () loc("op2")
  %v3 = "rf.a"(%b1_1) : (i64) -> (index) loc("op3")
  %v4 = "rf.b"(%v1) <{state = 2}> : (index) -> (i1) loc("op4")
  "rf.a"(%v4, %b1_0, %v1, %b1_1) : (i1, i1, index, i64) -> () loc("op5")
  %v6 = "rf.e"(%v4) <{state = 3}> : (i1) -> (i64) loc("op6")
  "rf.c"(%v6, %v6, %v6, %b1_0) ({
  ^b2(%b2_0: i64):
    "rf.b"(%b2_0, %b1_0) <{state = 2}> : (i64, i1) -> () loc("op8")
    "rf.ret"() : () -> () loc("op9")
  }) {note = 2} : (i64, i64, i64, i1) -> () loc("op7")
  %v10 = "rf.b"(%v3) {note = 2} : (index) -> (i64) loc("op10")
}) : () -> () loc("op0")
