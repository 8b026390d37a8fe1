rollfuzz.case version 1 attributes {listener, no_rollback} {
  rollfuzz.converter {i64 = [i64, i64, i64]}
  rollfuzz.legality "rf.b" {is = "illegal"}
  rollfuzz.legality "rf.c" {is = "legal"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "by-types"}
  rollfuzz.legality "rf.const" {is = "by-types"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive, generates = "rf.e", also_generates = "rf.d", rehearse = 0} {
    rollfuzz.do "replace-uses" {values = ["new 2"]}
    rollfuzz.do "convert-function" {index = 498}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, one_to_one, generates = "rf.e", also_generates = "rf.e", rehearse = 0} {
    rollfuzz.do "create-or-fold" {at = "parent 1", op = "rf.e", values = ["new 2", "operand 0"]}
    rollfuzz.do "create" {op = "rf.e", types = [i64], values = ["operand 1", "new 0"], index = 2}
    rollfuzz.do "replace-with-new" {on = "def 0", op = "rf.c", values = ["scope 2"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0, generates = "rf.c", also_generates = "rf.b"} {
    rollfuzz.do "move-block" {at = "def 0", index = 2}
  }
  rollfuzz.pattern attributes {root = "rf.b", when = 3, plain, recursive, generates = "rf.a"} {
    rollfuzz.do "modify-to-new-op" {op = "rf.const", state = 3, types = [i64, i64]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.ret", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i64, %b1_1: i64):
  %v1 = "rf.graph"(%b1_0, %b1_0) ({
  ^b2(%b2_0: i64):
    %v2 = "rf.b"(%b1_1, %v2) {note = 1} : (i64, i64) -> (i64) loc("op2")
    %v3:2 = "rf.b"(%b2_0, %v4) : (i64, i64) -> (i64, i64) loc("op3")
    %v4 = "rf.b"() {note = 1} : () -> (i64) loc("op4")
    "rf.ret"() : () -> () loc("op5")
  }) : (i64, i64) -> (i64) loc("op1")
  %v6 = "rf.a"(%v1) <{state = 2}> : (i64) -> (i64) loc("op6")
  %v7 = "rf.b"(%b1_0) <{state = 3}> {note = 2} : (i64) -> (i64) loc("op7")
  %v8 = "rf.b"(%v7, %b1_0) {note = 1} : (i64, i64) -> (i64) loc("op8")
  "rf.a"(%v7) : (i64) -> () loc("op9")
  %v10 = "rf.b"(%v8) <{state = 1}> : (i64) -> (i64) loc("op10")
  %v11:7 = "rf.a"(%v8) <{state = 2}> : (i64) -> (i64, i64, i64, i64, i64, i64, i64) loc("op11")
}) : () -> () loc("op0")
