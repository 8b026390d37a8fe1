rollfuzz.case version 1 attributes {detached, no_rollback} {
  rollfuzz.converter {i64 = [i32]}
  rollfuzz.legality "rf.a" {is = "by-types"}
  rollfuzz.legality "rf.b" {is = "by-types"}
  rollfuzz.legality "rf.c" {is = "by-types"}
  rollfuzz.legality "rf.d" {is = "legal"}
  rollfuzz.legality "rf.e" {is = "legal"}
  rollfuzz.legality "rf.graph" {is = "legal"}
  rollfuzz.legality "rf.br" {is = "legal"}
  rollfuzz.legality "rf.ret" {is = "legal"}
  rollfuzz.legality "rf.const" {is = "by-state"}
  rollfuzz.legality "builtin.unrealized_conversion_cast" {is = "legal"}
  rollfuzz.legality "rf.top" {is = "legal"}
  rollfuzz.legality "rf.func" {is = "by-types"}
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
  }
  rollfuzz.pattern attributes {root = "rf.a", benefit = 3, converter = 0} {
    rollfuzz.do "modify-to-new-op" {on = "other 3", op = "rf.b", state = 2, types = [i64]}
    rollfuzz.do "legalize-op"
    rollfuzz.do "convert" {op = "rf.c"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0, recursive} {
    rollfuzz.do "create-block" {on = "new 1", types = [i32, i32], index = 3}
    rollfuzz.do "clone" {on = "user 0"}
    rollfuzz.do "modify-to-new-block" {on = "new 0"}
    rollfuzz.do "modify-location"
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 4, converter = 0, one_to_one, rehearse = 4} {
    rollfuzz.do "replace" {on = "def 1", values = ["new-value 0"]}
    rollfuzz.do "convert-cloning-into-state" {op = "rf.b"}
    rollfuzz.do "replace-with-new" {op = "rf.e", types = [i32, i32], values = ["operand 0"]}
  }
  rollfuzz.pattern attributes {root = "rf.b", benefit = 2, converter = 0} {
    rollfuzz.do "replace-with-new" {op = "rf.d", state = 3, types = [i64, i64, i64, i64, i32, i64, i64], values = ["operand 0", "operand 1", "new 1"]}
  }
  rollfuzz.pattern attributes {root = "rf.a", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.b", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
  rollfuzz.pattern attributes {root = "rf.c", converter = 0} {
    rollfuzz.do "convert" {op = "rf.e"}
  }
}
"rf.top"() ({
^b1(%b1_0: i32, %b1_1: i32):
  %v1 = "rf.b"(%b1_1, %b1_1, %b1_0, %b1_1) ({
  ^b2(%b2_0: i64):
    "rf.b"(%b2_0) : (i64) -> () loc("op2")
    %v3:3 = "rf.d"(%b2_0) <{state = 1}> : (i64) -> (i64, i32, i64) loc("op3")
    %v4 = "rf.b"(%b1_0) {note = 1} : (i32) -> (i64) loc("op4")
    "rf.a"(%b1_1, %v3#0, %v3#1, %b1_0) : (i32, i64, i32, i32) -> () loc("op5")
    %v6:2 = "rf.b"(%v3#2, %v3#0, %v3#2, %v3#0) {note = 2} : (i64, i64, i64, i64) -> (i64, i64) loc("op6")
    "rf.a"(%v6#0) : (i64) -> () loc("op7")
    %v8 = "rf.b"(%v6#1) : (i64) -> (i32) loc("op8")
    "rf.ret"(%v6#0) : (i64) -> () loc("op9")
  }) : (i32, i32, i32, i32) -> (i64) loc("op1")
  %v10 = "rf.a"(%b1_0, %b1_0, %b1_0, %b1_1) : (i32, i32, i32, i32) -> (i64) loc("op10")
  %v11 = "rf.a"(%b1_0, %b1_0, %b1_0, %v10) : (i32, i32, i32, i64) -> (i64) loc("op11")
  %v12:2 = "rf.e"(%v10, %v11, %v11) <{state = 3}> {note = 1} : (i64, i64, i64) -> (i64, i32) loc("op12")
  %v13:2 = "rf.b"(%v11) ({
  ^b3(%b3_0: i64):
    "rf.ret"() <{state = 3}> : () -> () loc("op14")
  }) : (i64) -> (i32, i64) loc("op13")
  %v15 = "rf.a"(%v13#1) : (i64) -> (i64) loc("op15")
}) : () -> () loc("op0")
