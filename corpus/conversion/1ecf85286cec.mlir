rollfuzz.case version 1 attributes {folding = "after-patterns", twin = "reuse", reuse = "by-size", pass_over = 1540} {
  rollfuzz.converter {i8 = [i64, i64, i64], index = [i8]}
  rollfuzz.converter {i8 = [index], index = [i8, i64]}
  rollfuzz.converter {i64 = "fails", index = [i64]}
  rollfuzz.legality "rf.a" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "by-state"}
  rollfuzz.legality "rf.d" {is = "by-state"}
  rollfuzz.legality "rf.e" {is = "by-state"}
  rollfuzz.legality "rf.graph" {is = "by-state", veto_note}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "rf.top" {is = "by-state"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.top"} {
    rollfuzz.do "convert" {op = "rf.e", state = 2, index = 17}
    rollfuzz.do "create" {at = "other 3", op = "rf.d", types = [i8], values = ["new 0"], index = 24}
    rollfuzz.do "replace" {values = ["operand 0", "operand 1"]}
  }
  rollfuzz.pattern attributes {when = 1, benefit = 4, converter = 0, rehearse = 3} {
    rollfuzz.do "modify-properties"
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [index], values = ["new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.func", benefit = 2, plain, generates = "rf.d", rehearse = 1} {
    rollfuzz.do "replace" {values = ["operand 1"]}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i8], values = ["operand 3", "new 0", "new 0", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.e", benefit = 2, converter = 1} {
    rollfuzz.do "modify-operands" {values = ["operand 1"]}
  }
  rollfuzz.pattern attributes {converter = 0, rehearse = 0} {
    rollfuzz.do "modify-properties"
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 1, rehearse = 1} {
    rollfuzz.do "modify-properties" {state = 3}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret"} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.top", converter = 2} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.func", converter = 0} {
    rollfuzz.do "convert-function"
  }
}
"rf.top"() ({
  "rf.func"() ({
  ^b2(%b2_0: i64):
  }) {function_type = (i64) -> (index), sym_name = "f"} : () -> () loc("op1")
  %v2 = "rf.b"() {note = 1} : () -> (index) loc("op2")
  %v3:2 = "rf.a"(%v2) : (index) -> (i8, index) loc("op3")
  %v4 = "rf.b"(%v3#0, %v3#0, %v3#1, %v3#1) ({
  ^b3(%b3_0: i8):
  }, {
  ^b4(%b4_0: index):
    "rf.ret"() : () -> () loc("op5")
  }) : (i8, i8, index, index) -> (i64) loc("op4")
  %v6 = "rf.a"(%v3#0, %v4, %v3#1, %v4, %v4) <{state = 1}> {note = 1} : (i8, i64, index, i64, i64) -> (index) loc("op6")
}) : () -> () loc("op0")
